//! A set's questions as items that know no format.

use super::choices::{self, Choice};
use super::format::Format;
use super::html::{self, paragraph};
use super::numeric::Numeric;
use crate::engine::game::Stream;
use crate::engine::rules::Fraction;
use crate::engine::words::{self, count};
use crate::teaching::exercise::{Answer, Blank, Expects, Step};
use crate::teaching::sets::{Set, SetError, Source, Task};

/// Canvas imports longer feedback, but then refuses to save an edit to the question.
pub const CANVAS_FEEDBACK_CHARS: usize = 5_120;

/// A whole set, with its variants.
pub struct Bank<'a> {
    pub(super) set: &'a Set,
    pub(super) groups: Vec<Group>,
}

/// One question. The LMS draws one of its items for each pupil.
pub struct Group {
    /// Like "03 Count the gaps (2 marks)". The number keeps Moodle's categories in order.
    pub name: String,
    pub marks: u32,
    pub items: Vec<QuizItem>,
}

/// One variant of a question.
pub struct QuizItem {
    pub name: String,
    /// HTML: the wording, the prompt, the boards and the rules.
    pub stem: String,
    pub parts: Vec<Part>,
    /// HTML.
    pub solution: String,
    solution_without_boards: String,
    pub hints: Vec<String>,
    /// Whether Tilelab credits a part that follows from an earlier slip.
    pub has_follow_through: bool,
}

/// One blank. Each has an equal share of the marks.
pub struct Part {
    pub label: String,
    pub expects: Expects,
    /// At least two, for asking it as a list. A written answer has none.
    pub choices: Vec<Choice>,
    /// For asking it as a typed number, if it is one.
    pub numeric: Option<Numeric>,
}

impl<'a> Bank<'a> {
    pub fn deal(set: &'a Set, variants: u32) -> Result<Bank<'a>, SetError> {
        let mut groups = Vec::new();
        let digits = if set.items.len() < 100 { 2 } else { 3 };
        for (index, item) in set.items.iter().enumerate() {
            let title = format!("{:0digits$} {}", index + 1, item.source.kind().title());
            let last = variants_of(&item.source, variants);
            let tasks = set.tasks(index, 1..=last);
            let tasks = tasks.map_err(|problem| SetError { item: Some(index), problem })?;
            let variant = |(number, task): (u32, &Task)| {
                let name =
                    if last == 1 { title.clone() } else { format!("{title} (variant {number})") };
                let place = index as u32 * Set::MAX_VARIANTS + number;
                QuizItem::new(name, task, &mut Stream::new(Stream::new(set.seed).draw() ^ place))
            };
            let items = (1..).zip(&tasks).map(variant).collect();
            let name = format!("{title} ({})", count(item.marks as usize, "mark"));
            groups.push(Group { name, marks: item.marks, items });
        }
        Ok(Bank { set, groups })
    }

    /// How many items [`Bank::deal`] would make.
    pub fn size(set: &Set, variants: u32) -> u32 {
        set.items.iter().map(|item| variants_of(&item.source, variants)).sum()
    }
}

fn variants_of(source: &Source, variants: u32) -> u32 {
    if source.varies() { variants } else { 1 }
}

impl QuizItem {
    fn new(name: String, task: &Task, dice: &mut Stream) -> QuizItem {
        let key = &task.key;
        let stem = [
            html::wording(&task.wording).trim_end().to_owned(),
            paragraph(&key.prompt),
            html::pictures(&key.pictures),
            key.diagram.as_ref().map(html::diagram).unwrap_or_default(),
            paragraph(&key.rules.map(words::titled_rules).unwrap_or_default()),
        ];
        let mut steps = task.question.solution();
        let solution = html::solution(&steps);
        steps.retain(|step| !matches!(step, Step::Boards(_)));
        QuizItem {
            name,
            stem: stem.concat(),
            parts: key.blanks.iter().map(|blank| Part::new(blank, task, dice)).collect(),
            solution,
            solution_without_boards: html::solution(&steps),
            hints: key.hints.clone(),
            has_follow_through: key.blanks.iter().any(|blank| blank.follows.is_some()),
        }
    }

    /// The whole text of an item with one part, which is typed as a number or chosen from a list.
    pub fn asking(&self, is_typed: bool) -> String {
        let part = &self.parts[0];
        let how = match (&part.numeric, &part.expects) {
            (Some(numeric), _) if is_typed => {
                format!("{}: {}.", part.label, numeric.how_to_write())
            }
            (_, Expects::Change { .. }) => "Choose the change that does it.".to_owned(),
            (_, Expects::Choice(_) | Expects::Several(_)) => format!("{}.", part.label),
            _ => format!("{}: choose one.", part.label),
        };
        self.stem.clone() + &paragraph(&how)
    }

    /// The fullest that Canvas can save, and whether that is all of it.
    pub fn solution_for_canvas(&self) -> (String, bool) {
        let is_diagnosed = Format::Qti.diagnoses(Format::Qti.shape(self));
        let slips = if is_diagnosed { String::new() } else { self.slips() };
        let [whole, short] =
            [&self.solution, &self.solution_without_boards].map(|it| it.clone() + &slips);
        let fits = |text: &String| text.chars().count() <= CANVAS_FEEDBACK_CHARS;
        match (fits(&whole), fits(&short)) {
            (true, _) => (whole, true),
            (_, true) => (short, false),
            _ => (self.solution_without_boards.clone(), false),
        }
    }

    /// The worked solution and then each misconception, where answers cannot carry feedback.
    pub fn solution_with_slips(&self) -> String {
        self.solution.clone() + &self.slips()
    }

    fn slips(&self) -> String {
        let (mut told, mut lines) = (Vec::new(), String::new());
        for part in &self.parts {
            for slip in part.slips() {
                if !told.contains(&&slip.feedback) {
                    told.push(&slip.feedback);
                    let line = format!("{}: {}. {}", part.label, slip.text, slip.feedback);
                    lines += &format!("<li>{}</li>", html::escape(&line));
                }
            }
        }
        match lines.as_str() {
            "" => lines,
            _ => format!("<p>Wrong answers to watch for:</p><ul>{lines}</ul>"),
        }
    }
}

/// An LMS has no grid to tick, so it asks how many ticks there would be.
fn with_ticks_counted(blank: &Blank) -> Blank {
    let mut blank = blank.clone();
    if let Expects::Outcomes(_) = blank.expects {
        let traps = blank.traps.iter_mut().map(|trap| &mut trap.answer);
        for answer in traps.chain([&mut blank.right]) {
            if let Answer::Outcomes(ticked) = answer {
                *answer = Answer::count(ticked.len() as u64);
            }
        }
        (blank.label, blank.expects) = (format!("{}, counted", blank.label), Expects::Count);
    }
    blank
}

impl Part {
    fn new(blank: &Blank, task: &Task, dice: &mut Stream) -> Part {
        let blank = &with_ticks_counted(blank);
        let label = match blank.heading.as_str() {
            "" => blank.label.clone(),
            heading => format!("{heading}: {}", blank.expects.column_names().1),
        };
        let choices = choices::list(blank, task.question.board().as_ref(), dice);
        Part {
            label,
            expects: blank.expects.clone(),
            numeric: Numeric::new(blank, &choices),
            choices,
        }
    }

    /// More than one where best moves tie, or several are to be ticked.
    pub fn right(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(|choice| choice.is_right)
    }

    /// A percentage. The right options share the marks, and a wrong one takes them all away.
    pub fn weight_among_several(&self, choice: &Choice) -> String {
        if !choice.is_right {
            return "-100".to_owned();
        }
        Fraction::ratio(100, self.right().count() as u64).to_short_decimal(5)
    }

    pub fn slips(&self) -> impl Iterator<Item = &Choice> {
        self.choices.iter().filter(|choice| choice.is_misconception)
    }
}
