//! The directives that draw: `::board`, `::figure`, `::exhibit` and `::pool`.

use super::directive::Directive;
use super::expression::LessonNames;
use super::values::Value;
use super::{Block, IslandSpec, LessonPool};
use crate::engine::notation::list;
use crate::engine::rules::Direction;
use crate::features::figures;
use crate::features::figures::board::{FigureSpec, Panel};
use crate::form::Fields;
use crate::teaching::exercise::{Picture, Show};
use crate::teaching::experiment;
use crate::teaching::pool::Pool;

pub fn picture(directive: &Directive<'_>, names: &LessonNames) -> Result<Picture, String> {
    let [board, caption] = directive.expect(["BOARD", "\"CAPTION\""], &["mark"])?;
    let value = names.evaluate(board)?;
    let mut board = value.position()?.0;
    let show = match (directive.option("mark"), &value) {
        (Some("pairs"), Value::Outcome(outcome, _)) => Show::NewTileAndPairs(outcome.cell),
        (Some("pairs"), _) => Show::EqualPairs,
        (Some("spawns"), _) => Show::SpawnCells,
        (Some(other), _) => return Err(format!("a mark is `pairs` or `spawns`, not `{other}`")),
        (None, Value::Outcome(outcome, _)) => Show::NewTile(outcome.cell),
        (None, Value::Move(played, _)) => {
            board = played.slide().before();
            Show::Slide(played.slide().direction())
        }
        (None, _) => Show::Plain,
    };
    Ok(Picture::new(board, names.fill(caption)?, show))
}

pub fn figure(
    directive: &Directive<'_>,
    names: &LessonNames,
    lab_url: String,
) -> Result<Block, String> {
    let [id, board, caption] =
        directive.expect(["ID", "BOARD", "\"CAPTION\""], &["show", "dir", "rows"])?;
    let (board, rules) = names.evaluate(board)?.position()?;
    rules.check_start(&board).map_err(|error| error.to_string())?;
    let panel = |name| {
        let known = list(Panel::NAMED.map(|(name, _)| name));
        Panel::named(name).ok_or(format!("there is no panel `{name}`; there are {known}"))
    };
    let direction = directive.option("dir").unwrap_or("left").parse::<Direction>();
    let panels = directive.option("show").unwrap_or("slides").split(',');
    let spec = FigureSpec {
        caption: names.fill(caption)?,
        all_rows: match directive.option("rows") {
            None => false,
            Some("all") => true,
            Some(other) => return Err(format!("rows can only be `all`, not `{other}`")),
        },
        direction: direction.map_err(|error| error.to_string())?,
        panels: panels.map(panel).collect::<Result<_, _>>()?,
        board,
        rules,
        lab_url,
    };
    Ok(Block::Figure(IslandSpec::new(id, figures::BOARD, spec.to_fields().to_string())))
}

pub fn exhibit(
    directive: &Directive<'_>,
    names: &LessonNames,
    lab_url: &str,
) -> Result<Block, String> {
    let [id, kind, caption] = directive.arguments(["ID", "KIND", "\"CAPTION\""])?;
    let Some((_, kind)) = figures::exhibits().find(|(known, _)| known == kind) else {
        let known = list(figures::exhibits().map(|(name, _)| name));
        return Err(format!("there is no exhibit `{kind}`; there are {known}"));
    };
    let mut spec = option_fields(directive, names)?;
    spec.push("lab", lab_url);
    Ok(Block::Captioned(IslandSpec::new(id, kind, spec.to_string()), names.fill(caption)?))
}

pub fn pool(
    directive: &Directive<'_>,
    names: &LessonNames,
    after_steps: usize,
) -> Result<LessonPool, String> {
    let own = ["board", "from", "then", "event", "given", "trials"];
    let [question] =
        directive.expect(["\"QUESTION\""], &[&own[..], &experiment::FIELDS].concat())?;
    let fields = option_fields(directive, names)?;
    let pool = Pool::from_fields(&fields).map_err(|problem| problem.message)?;
    Ok(LessonPool { after_steps, question: names.fill(question)?, fields, pool })
}

pub fn option_fields(directive: &Directive<'_>, names: &LessonNames) -> Result<Fields, String> {
    names.fields(&directive.options().collect::<Vec<_>>())
}
