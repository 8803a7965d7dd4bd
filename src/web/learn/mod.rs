//! Lessons, the coach, the first steps and the recursion lab.

mod coach;
mod lab;
mod lessons;
mod tutorial;

pub use coach::service::Coach;

use crate::web::base::RouteTable;

pub fn routes() -> RouteTable {
    RouteTable::of([
        coach::routes::routes(),
        lab::routes::routes(),
        lessons::routes::routes(),
        tutorial::routes::routes(),
    ])
}
