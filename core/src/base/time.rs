//! Game time, which is counted in seconds.

pub(crate) const ROUND: i64 = 10;
pub(crate) const MINUTE: i64 = 60;
pub(crate) const TURN: i64 = 10 * MINUTE;
pub(crate) const HOUR: i64 = 60 * MINUTE;
pub(crate) const DAY: i64 = 24 * HOUR;
pub(crate) const SEASON: i64 = 90 * DAY;

/// The day that a game time falls on. The clock starts at midnight on day 1.
pub fn day_of(seconds: i64) -> i64 {
    seconds / DAY + 1
}

/// A game time as "day 3 at 14:20".
pub(crate) fn moment(seconds: i64) -> String {
    format!("day {} at {:02}:{:02}", day_of(seconds), seconds % DAY / HOUR, seconds % HOUR / MINUTE)
}
