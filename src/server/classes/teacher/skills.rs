//! Each skill over time: the share that was right at the first try, in each lesson and homework.

use std::collections::BTreeMap;

use leptos::prelude::*;

use super::Context;
use crate::engine::rules::Fraction;
use crate::server::classes::dates;
use crate::server::classes::report::Report;
use crate::server::classes::view::subheading;
use crate::server::classes::visit::field;
use crate::site::Page;
use crate::ui::Erase;
use crate::ui::widgets::text::{bullets, group, nothing, paragraph, span};

/// The latest are shown.
const MOST_COLUMNS: usize = 12;

/// For each skill, its share in each activity that tested it. Predictions and written answers are left out.
pub fn shares(all: &[Report], seat: Option<u32>) -> BTreeMap<&str, Vec<(&Report, Fraction)>> {
    let mut skills = BTreeMap::<_, Vec<_>>::new();
    for report in all {
        let mut answers = BTreeMap::<&str, Vec<Fraction>>::new();
        for (&(own, question), marking) in &report.markings {
            let asked = &report.plan.questions[question];
            if marking.is_sent
                && asked.marks > 0
                && !asked.is_written
                && seat.is_none_or(|it| it == own)
            {
                let share =
                    Fraction::ratio(marking.first_right.into(), marking.blanks.max(1).into());
                answers.entry(&asked.skill).or_default().push(share);
            }
        }
        for (skill, shares) in answers {
            let mean = &shares.iter().sum::<Fraction>() * &Fraction::ratio(1, shares.len() as u64);
            skills.entry(skill).or_default().push((report, mean));
        }
    }
    skills
}

pub fn over_time(context: &Context<'_>, all: &[Report], seat: Option<u32>) -> AnyView {
    let column = |(report, share): &(&Report, Fraction)| {
        let (activity, percent) = (&report.activity, (share * &100.into()).to_decimal(0) + "%");
        let day = dates::day(activity.made_at, &context.teacher.class.zone);
        view! {
            <a href=context.url(Page::ClassReport, &[(field::ACTIVITY, activity.id)]) title=activity.title.clone()>
                <svg aria-hidden="true"><rect width="100%" height=percent.clone()></rect></svg>
                <strong>{percent}</strong>" "<small>{day}</small>
            </a>
        }
        .erase()
    };
    let skill = |(name, shares): (&str, Vec<(&Report, Fraction)>)| {
        let latest = &shares[shares.len().saturating_sub(MOST_COLUMNS)..];
        group("", vec![span("total", name), group("by-date", latest.iter().map(column).collect())])
    };
    let skills: Vec<_> = shares(all, seat).into_iter().map(skill).collect();
    if skills.is_empty() {
        return nothing();
    }
    let note =
        paragraph("hint", "Right at the first try, in each lesson and homework, oldest first.");
    group("stack", vec![subheading("Skills over time"), note, bullets("skills-over-time", skills)])
}
