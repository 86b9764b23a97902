//! A blank as a typed number. An LMS reads `9/10` as 9, so it is a decimal with a tolerance.

use super::choices::Choice;
use crate::engine::rules::Fraction;
use crate::engine::words::count;
use crate::teaching::exercise::{Answer, Blank};

/// An LMS compares floating-point numbers, which hold few more digits than this.
const MOST_PLACES: u8 = 12;

pub struct Numeric {
    /// The decimal places that the pupil is asked for. It is 0 for a count.
    pub places: u8,
    /// Whether that is more than Tilelab asks for, to keep a misconception out.
    pub asks_more: bool,
    /// The right one first, since the first that fits decides. The rest are misconceptions.
    pub targets: Vec<Target>,
}

/// The decimals that count as one number: itself if it is short, else all that round as it does.
pub struct Target {
    middle: Fraction,
    tolerance: Fraction,
    places: u8,
    pub feedback: String,
}

impl Numeric {
    /// `None` if the blank is not a number, or no tolerance keeps every misconception out.
    pub fn new(blank: &Blank, choices: &[Choice]) -> Option<Numeric> {
        let Answer::Number(right) = &blank.right else { return None };
        let slips = choices.iter().filter(|choice| choice.is_misconception);
        let slips: Vec<_> = slips
            .filter_map(|slip| match &slip.answer {
                Answer::Number(number) => Some((number, &slip.feedback)),
                _ => None,
            })
            .collect();
        let asked = blank.places().unwrap_or(0);
        let places = (asked..=MOST_PLACES).find(|&places| {
            let target = Target::new(right, places, "");
            // A pupil may give more places than were asked for.
            let fits =
                |slip: &Fraction| (places..=places + 1).any(|at| target.holds(&slip.rounded(at)));
            !slips.iter().any(|(slip, _)| fits(slip))
        })?;
        let mut targets = vec![Target::new(right, places, &blank.because)];
        targets.extend(slips.iter().map(|(slip, feedback)| Target::new(slip, places, feedback)));
        Some(Numeric { places, asks_more: places > asked, targets })
    }

    pub fn how_to_write(&self) -> String {
        match self.places {
            0 => "type a whole number".to_owned(),
            places => format!(
                "type a decimal, not a fraction or a percentage; if you round, keep {}",
                count(places.into(), "decimal place")
            ),
        }
    }
}

impl Target {
    fn new(number: &Fraction, places: u8, feedback: &str) -> Target {
        let halves = u64::from(!number.fits_in(places));
        let tolerance = Fraction::ratio(halves, 2 * 10u64.pow(places.into()));
        Target { middle: number.rounded(places), tolerance, places, feedback: feedback.to_owned() }
    }

    fn ends(&self) -> [Fraction; 2] {
        let low = self.middle.checked_sub(&self.tolerance).unwrap_or(0.into());
        [low, &self.middle + &self.tolerance]
    }

    fn holds(&self, number: &Fraction) -> bool {
        let [low, high] = self.ends();
        (low..=high).contains(number)
    }

    pub fn value(&self) -> String {
        self.written(&self.middle)
    }

    pub fn tolerance(&self) -> String {
        self.written(&self.tolerance)
    }

    pub fn range(&self) -> [String; 2] {
        self.ends().map(|end| self.written(&end))
    }

    fn written(&self, number: &Fraction) -> String {
        number.to_short_decimal(self.places + 1)
    }
}
