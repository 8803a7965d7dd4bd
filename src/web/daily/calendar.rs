//! A month of daily puzzles.

use jiff::civil::{Date, Weekday};

use super::record::{DailyRecord, Reached};
use super::service::MAX_DAYS_BACK;
use crate::dates;
use crate::text::{self, Message};

pub struct Calendar {
    pub title: Message,
    /// From Monday to Sunday. The days of other months are `None`.
    pub weeks: Vec<[Option<CalendarDay>; 7]>,
    /// A day of the month before and of the month after, if they have puzzles.
    pub earlier: Option<Date>,
    pub later: Option<Date>,
}

pub struct CalendarDay {
    pub date: Date,
    pub reached: Reached,
    pub has_puzzles: bool,
    pub is_today: bool,
}

impl CalendarDay {
    pub fn label(&self) -> Message {
        t!("calendar-day", date = text::dates::long(self.date), reached = self.reached.slug())
    }
}

impl Calendar {
    pub fn weekdays(&self) -> impl Iterator<Item = Message> {
        Weekday::Monday.cycle_forward().take(7).map(text::dates::weekday_initials)
    }

    pub fn around(day: i64, record: &DailyRecord) -> Self {
        let date = dates::date_of_day(day);
        let first = day - i64::from(date.day()) + 1;
        let last = first + i64::from(date.days_in_month()) - 1;
        let has_puzzles = |day: i64| {
            (0..=MAX_DAYS_BACK).contains(&(record.today - day)) || record.reached(day, None) != Reached::Nothing
        };
        let entry = |day: i64| CalendarDay {
            date: dates::date_of_day(day),
            reached: record.reached(day, None),
            has_puzzles: has_puzzles(day) && day <= record.today,
            is_today: day == record.today,
        };
        let week = |monday: i64| {
            std::array::from_fn(|index| {
                Some(monday + index as i64).filter(|day| (first..=last).contains(day)).map(entry)
            })
        };
        Self {
            title: text::dates::month_and_year(date),
            weeks: (dates::monday_of(first)..=last).step_by(7).map(week).collect(),
            earlier: (first - 31..first).rfind(|&day| has_puzzles(day)).map(dates::date_of_day),
            later: (last + 1..=record.today).find(|&day| has_puzzles(day)).map(dates::date_of_day),
        }
    }
}
