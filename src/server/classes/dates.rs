//! Due dates, in the teacher's time zone.

use std::sync::LazyLock;

use jiff::civil::{Date, Time};
use jiff::tz::{self, TimeZone};
use jiff::{Timestamp, ZonedDateTime};

use super::{ClassError, Outcome};

/// The zones that are named after places, and UTC.
pub fn zones() -> &'static [String] {
    static ZONES: LazyLock<Vec<String>> = LazyLock::new(|| {
        let names = tz::db().available().map(|name| name.to_string());
        let is_offered = |it: &String| it == "UTC" || it.contains('/') && !it.starts_with("Etc/");
        let mut zones: Vec<_> = names.filter(is_offered).collect();
        zones.sort();
        zones
    });
    &ZONES
}

/// An unknown zone counts as UTC.
fn zoned(seconds: i64, zone: &str) -> ZonedDateTime {
    let zone = TimeZone::get(zone).unwrap_or(TimeZone::UTC);
    Timestamp::from_second(seconds).unwrap_or_default().to_zoned_datetime(zone)
}

pub fn written(seconds: i64, zone: &str, format: &str) -> String {
    zoned(seconds, zone).strftime(format).to_string()
}

pub fn iso_date(seconds: i64) -> String {
    written(seconds, "UTC", "%F")
}

/// Like "5 Jan".
pub fn day(seconds: i64, zone: &str) -> String {
    written(seconds, zone, "%-d %b")
}

/// Like "Tue 5 Jan 2027, 16:00 GMT".
pub fn moment(seconds: i64, zone: &str) -> String {
    written(seconds, zone, "%a %-d %b %Y, %H:%M %Z")
}

/// The last second of that minute. A time that the clocks skip is taken an hour later.
pub fn read_due(date: &str, time: &str, zone: &str) -> Outcome<i64> {
    let refuse = |why| ClassError::entry(why);
    let date = date.trim().parse::<Date>().ok().filter(|it| (2000..=2200).contains(&it.year()));
    let date = date.ok_or_else(|| refuse("Give the due date, like 2027-01-31."))?;
    let time: Time = time.trim().parse().map_err(|_| refuse("Give the time, like 16:00."))?;
    let zone = TimeZone::get(zone).map_err(|_| refuse("Choose your time zone."))?;
    let due = date.at(time.hour(), time.minute(), 59, 0).to_zoned_datetime(zone);
    Ok(due.map_err(|_| refuse("That date does not exist."))?.timestamp().as_second())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_due_date_follows_the_zones_own_clocks() {
        for (date, time, zone, in_utc) in [
            ("2027-01-15", "16:00", "Europe/London", "2027-01-15 16:00:59"),
            ("2027-07-15", "16:00", "Europe/London", "2027-07-15 15:00:59"),
            ("2027-03-14", "02:30", "America/New_York", "2027-03-14 07:30:59"),
            ("2027-01-15", "00:10", "Asia/Calcutta", "2027-01-14 18:40:59"),
        ] {
            assert!(zones().iter().any(|it| it == zone));
            assert_eq!(written(read_due(date, time, zone).unwrap(), "UTC", "%F %T"), in_utc);
        }
        for (date, time, zone) in [
            ("2027-02-30", "16:00", "UTC"),
            ("2027-02-03", "25:00", "UTC"),
            ("2027-02-03", "16:00", ""),
        ] {
            assert!(read_due(date, time, zone).is_err(), "{date} {time} {zone}");
        }
    }
}
