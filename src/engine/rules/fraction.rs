//! Exact fractions of any size.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul};

use num_bigint::BigUint;
use num_integer::Integer;
use num_rational::Ratio;
use num_traits::{CheckedSub, One, Zero};

/// An exact fraction that is never negative, kept in lowest terms.
///
/// Denominators outgrow 128 bits within a few moves, so there is no upper limit.
///
/// ```
/// use tilelab::Fraction;
///
/// let chance = Fraction::new(18, 20).unwrap();
/// assert_eq!(chance.to_string(), "9/10");
/// assert_eq!(chance.to_decimal(2), "0.90");
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fraction(Ratio<BigUint>);

impl Fraction {
    /// `numerator / denominator`, or `None` if the denominator is 0.
    pub fn new(numerator: u64, denominator: u64) -> Option<Fraction> {
        (denominator != 0).then(|| Fraction::ratio(numerator, denominator))
    }

    /// Like [`Fraction::new`], for a denominator that cannot be 0.
    pub(crate) fn ratio(numerator: u64, denominator: u64) -> Fraction {
        let common = numerator.gcd(&denominator);
        Fraction(Ratio::new_raw((numerator / common).into(), (denominator / common).into()))
    }

    /// Like [`Fraction::ratio`], for numbers of any size.
    pub(crate) fn big_ratio(numerator: BigUint, denominator: BigUint) -> Fraction {
        Fraction(Ratio::new(numerator, denominator))
    }

    /// Whether it is exactly 0.
    pub fn is_zero(&self) -> bool {
        self.0.numer().is_zero()
    }

    /// Whether it is exactly 1.
    pub fn is_one(&self) -> bool {
        self.0.is_one()
    }

    /// `self − other`, or `None` if that would be negative.
    pub fn checked_sub(&self, other: &Fraction) -> Option<Fraction> {
        self.0.checked_sub(&other.0).map(Fraction)
    }

    /// `self ÷ other`, or `None` if `other` is 0.
    pub fn checked_div(&self, other: &Fraction) -> Option<Fraction> {
        (!other.is_zero()).then(|| Fraction(&self.0 / &other.0))
    }

    /// Reads back what `Display` wrote, however long.
    pub(crate) fn from_written(text: &str) -> Option<Fraction> {
        let (numerator, denominator) = text.split_once('/')?;
        let denominator = denominator.parse::<BigUint>().ok().filter(|whole| !whole.is_zero())?;
        Some(Fraction::big_ratio(numerator.parse().ok()?, denominator))
    }

    /// A decimal with `places` digits after the point, rounded half up.
    pub fn to_decimal(&self, places: u8) -> String {
        let digits = self.scaled_and_rounded(places).to_string();
        let places = usize::from(places);
        let mut text = format!("{digits:0>width$}", width = places + 1);
        if places > 0 {
            text.insert(text.len() - places, '.');
        }
        text
    }

    /// The same, with no zeros at the end of its decimal digits.
    #[cfg(feature = "sets")]
    pub(crate) fn to_short_decimal(&self, most_places: u8) -> String {
        let text = self.to_decimal(most_places);
        match text.contains('.') {
            true => text.trim_end_matches('0').trim_end_matches('.').to_owned(),
            false => text,
        }
    }

    /// Whether `places` decimal digits hold it without rounding.
    pub(crate) fn fits_in(&self, places: u8) -> bool {
        power_of_ten(places.into()).is_multiple_of(self.0.denom())
    }

    /// The fewest decimal places that hold it, if 200 do.
    pub(crate) fn places(&self) -> Option<u8> {
        let mut power = BigUint::one();
        (0..=200).find(|_| {
            let fits = power.is_multiple_of(self.0.denom());
            power *= 10u8;
            fits
        })
    }

    /// One unit in the last of `places` decimal places.
    pub(crate) fn last_place(places: u8) -> Fraction {
        Fraction(Ratio::new_raw(BigUint::one(), power_of_ten(places.into())))
    }

    /// The number that [`Fraction::to_decimal`] writes.
    pub(crate) fn rounded(&self, places: u8) -> Fraction {
        Fraction::big_ratio(self.scaled_and_rounded(places), power_of_ten(places.into()))
    }

    fn scaled_and_rounded(&self, places: u8) -> BigUint {
        let scaled = self.0.numer() * power_of_ten(places.into()) * 2u8 + self.0.denom();
        scaled / (self.0.denom() * 2u8)
    }

    pub(crate) fn distance(&self, other: &Fraction) -> Fraction {
        self.max(other).checked_sub(self.min(other)).unwrap_or_else(|| 0.into())
    }

    /// The numerator and the denominator.
    pub(crate) fn parts(&self) -> (&BigUint, &BigUint) {
        (self.0.numer(), self.0.denom())
    }
}

fn power_of_ten(exponent: usize) -> BigUint {
    (0..exponent).fold(BigUint::one(), |power, _| power * 10u8)
}

impl From<u64> for Fraction {
    fn from(whole: u64) -> Fraction {
        Fraction::ratio(whole, 1)
    }
}

impl Add for &Fraction {
    type Output = Fraction;

    fn add(self, other: &Fraction) -> Fraction {
        Fraction(&self.0 + &other.0)
    }
}

impl Mul for &Fraction {
    type Output = Fraction;

    fn mul(self, other: &Fraction) -> Fraction {
        Fraction(&self.0 * &other.0)
    }
}

impl<'a> Sum<&'a Fraction> for Fraction {
    fn sum<I: Iterator<Item = &'a Fraction>>(terms: I) -> Fraction {
        terms.fold(Fraction::from(0), |total, term| &total + term)
    }
}

/// Always `numerator/denominator`, so 0 is `0/1` and 1 is `1/1`.
impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.0.numer(), self.0.denom())
    }
}

impl fmt::Debug for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
