//! Who is typing a code.

use crate::web::http::client_ip::ClientIp;

pub struct Guesser {
    /// A whole school may share it.
    pub address: ClientIp,
    /// The visitor's cookie, if the browser sent one.
    pub device: Option<String>,
}
