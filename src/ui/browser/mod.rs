//! Makes a rendered form instant: its events go to the model and never to the server.

pub mod address;
mod clipboard;
pub mod controls;
pub mod dom;
mod files;
pub mod gestures;
mod handle;
pub mod jobs;
mod pointing;
mod shortcuts;
pub mod storage;
mod swipeable;
mod typed_cell;

pub use handle::Handle;
use typed_cell::TypedCell;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use leptos::html;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, Event, EventTarget, HashChangeEvent, SubmitEvent};

use super::editor::{GridControl, SetupControl};
use super::widgets::buttons::COPY_LINK;
use super::{AnyInteractive, Interactive};
use crate::form::wire::Wire;
use crate::form::{self, Download, ENTER, Fields, Reply, Scope, command_for_enter};

pub struct Driver {
    root: Element,
    state: Handle<dyn AnyInteractive>,
    scope: Scope,
    /// Where focus goes once the next render is in the page.
    go_to: Cell<Option<String>>,
    save_file: Cell<Option<fn(&Download)>>,
    /// The cells that have been typed in since the last render, each with what to say of it.
    typed_cells: RefCell<Vec<(TypedCell, String)>>,
}

pub fn entropy() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

impl Driver {
    /// Starts handling the events of an `M` as soon as it is hydrated.
    pub fn take_over<M: Interactive>(
        root: NodeRef<html::Div>,
        state: Handle<dyn AnyInteractive>,
        scope: Scope,
    ) {
        // Named only here, so that a page with no use for them is linked without them.
        Driver::follow(root, state, scope, |driver| {
            if M::USES_FILES {
                driver.handle_files();
            }
            if M::HAS_SHORTCUTS {
                driver.listen(&window(), "keydown", |it, event| shortcuts::press(&it.root, event));
                driver.listen(&driver.root, "click", |_, event| shortcuts::release_keys(event));
            }
        });
    }

    fn follow(
        root: NodeRef<html::Div>,
        state: Handle<dyn AnyInteractive>,
        scope: Scope,
        start_extras: fn(&Rc<Driver>),
    ) {
        Effect::new(move |driver: Option<Option<Rc<Driver>>>| {
            state.track();
            if let Some(driver) = driver.flatten() {
                driver.after_render();
                return Some(driver);
            }
            let (root, state, scope) = (root.get()?.into(), state.clone(), scope.clone());
            let (go_to, save_file, typed_cells) = Default::default();
            let driver = Rc::new(Driver { root, state, scope, go_to, save_file, typed_cells });
            driver.start();
            start_extras(&driver);
            Some(driver)
        });
    }

    fn start(self: &Rc<Self>) {
        let contents = self.scope.extract(&controls::contents(&self.root));
        let typed = form::changes(&*self.state.read(), &contents);
        if address::adopt() {
            self.restore();
        }
        if !typed.is_empty() {
            self.edit(&typed);
        }

        let root = &self.root;
        self.listen(root, "input", Self::on_input);
        self.listen(root, "focusin", Self::on_focus);
        self.listen(root, "paste", Self::on_paste);
        self.listen(root, "click", Self::on_click);
        // WebKit would drop the selection that focusing a cell has just made.
        self.listen(root, "mouseup", |driver, event| {
            controls::board_cell(&driver.scope, event).map(|_| event.prevent_default())
        });
        self.listen(root, "keydown", |it, event| controls::move_between_cells(&it.scope, event));
        for name in ["pointerover", "pointerleave", "focusin"] {
            self.listen(root, name, |it, event| pointing::light_up(&it.root, event));
        }
        self.listen(root, "pointerdown", |_, event| controls::spare_keyboard(event));
        swipeable::listen(root);
        self.listen(&window(), "click", |_, event| dom::follow_anchor(event));
        self.listen(&window(), "submit", Self::on_submit);
        self.listen(&window(), "popstate", Self::on_history_step);
        self.listen(&window(), "hashchange", Self::on_fragment_change);
        _ = self.root.class_list().add_1("live");
    }

    fn handle_files(self: &Rc<Self>) {
        self.save_file.set(Some(|download| _ = files::save(download)));
        let driver = Rc::clone(self);
        files::on_chosen(&self.root, move |control, contents| {
            driver.edit(&Fields::one(driver.scope.own(control).unwrap_or(control), contents));
        });
    }

    fn listen(
        self: &Rc<Self>,
        target: &EventTarget,
        name: &str,
        handler: fn(&Rc<Self>, &Event) -> Option<()>,
    ) {
        let driver = Rc::clone(self);
        dom::listen(target, name, Box::new(move |event| _ = handler(&driver, &event)));
    }

    fn after_render(&self) {
        controls::show(&self.root, &self.scope, &*self.state.read());
        if let Some(name) = self.go_to.take() {
            dom::reveal(&self.scope.qualify(&name));
        }
    }

    fn on_input(self: &Rc<Self>, event: &Event) -> Option<()> {
        let input = dom::target(event)?;
        let (control, value) = controls::content(&input)?;
        let control = self.scope.own(&control)?;
        let mut change = Fields::one(control, &value);
        for rival in controls::rivals(&input) {
            change.push(self.scope.own(&rival.id())?, "");
        }
        match GridControl::read(control) {
            Some(GridControl::Cell(_)) => {
                self.edit_cell(TypedCell::paint(&input, &value)?, &change);
            }
            _ => self.edit(&change),
        }
        Some(())
    }

    /// A new board changes most of the page. The cell is drawn in this frame and the results in the
    /// next, so typing never waits for them, and keys that come together share one render.
    fn edit_cell(self: &Rc<Self>, cell: TypedCell, change: &Fields) {
        let mut reply = Reply::default();
        self.state.update_if(|model| {
            reply = model.edit(change);
            false
        });
        self.remember(false);
        let mut waiting = self.typed_cells.borrow_mut();
        waiting.push((cell, reply.say));
        if waiting.len() == 1 {
            let driver = Rc::clone(self);
            dom::after_next_frame(move || driver.draw_typed_cells());
        }
    }

    fn draw_typed_cells(&self) {
        let typed = self.typed_cells.take();
        typed.iter().rev().for_each(|(cell, _)| cell.hand_back());
        self.state.update(|_| ());
        typed.last().inspect(|(_, said)| self.state.say(said));
    }

    fn on_submit(self: &Rc<Self>, event: &Event) -> Option<()> {
        let button = event.dyn_ref::<SubmitEvent>()?.submitter()?;
        let command = match button.get_attribute("value")?.as_str() {
            ENTER => command_for_enter(
                self.scope.own(&document().active_element()?.get_attribute("name")?)?,
            ),
            pressed => self.scope.own(pressed)?.to_owned(),
        };
        event.prevent_default();
        if button.has_attribute("aria-disabled") {
            return None;
        }
        // The next row of a list takes over this fold, and must not find it open.
        button.closest(".guarded details").ok()?.inspect(|fold| _ = fold.remove_attribute("open"));
        self.act(&|model| model.press(&command, entropy()));
        Some(())
    }

    /// Typing then replaces the cell's tile, and the palette follows the focus.
    fn on_focus(self: &Rc<Self>, event: &Event) -> Option<()> {
        let (input, cell) = controls::board_cell(&self.scope, event)?;
        input.select();
        if let Some(cover) = input.next_element_sibling().filter(|it| it.has_attribute("value")) {
            let command = self.scope.own(&cover.id())?.to_owned();
            self.act(&|model| model.press(&command, 0));
            return Some(());
        }
        let cursor = GridControl::Cursor.write();
        self.control(&cursor)?;
        self.edit(&Fields::one(&cursor, &cell.to_string()));
        Some(())
    }

    /// A whole board pasted into one cell goes to the whole-board field.
    fn on_paste(self: &Rc<Self>, event: &Event) -> Option<()> {
        controls::board_cell(&self.scope, event)?;
        let whole_board = SetupControl::Text.write();
        self.control(&whole_board)?;
        let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text").ok()?;
        crate::engine::notation::read_cell(&text).err()?;
        text.trim().contains([' ', ',', '/', '\t', '\n']).then(|| {
            event.prevent_default();
            self.edit(&Fields::one(&whole_board, &text));
        })
    }

    fn on_click(self: &Rc<Self>, event: &Event) -> Option<()> {
        let button = dom::target(event)?;
        let text = match button.get_attribute("data-copy")?.as_str() {
            COPY_LINK => address::absolute(&self.state.read().link()),
            name => {
                let source = self.control(name)?;
                controls::content(&source).map(|(_, text)| text).or(source.text_content())?
            }
        };
        self.state.say(clipboard::copy(&button, &text));
        Some(())
    }

    fn on_history_step(self: &Rc<Self>, _: &Event) -> Option<()> {
        (!address::is_at_anchor()).then(|| self.restore())
    }

    /// A link within the page takes over the fragment, so the state is put back.
    fn on_fragment_change(self: &Rc<Self>, event: &Event) -> Option<()> {
        let url = event.dyn_ref::<HashChangeEvent>()?.new_url();
        let is_anchor = !url.split_once('#')?.1.contains('=');
        (is_anchor && !self.state.read().link().is_empty()).then(|| self.remember(false))
    }

    fn edit(&self, changes: &Fields) {
        self.act(&|model| model.edit(changes));
    }

    fn act(&self, action: &dyn Fn(&mut dyn AnyInteractive) -> Reply) {
        let reply = self.state.update(|model| action(model));
        if let Some((save, download)) = self.save_file.get().zip(reply.download.as_ref()) {
            save(download);
        }
        self.go_to.set(reply.go_to);
        self.state.say(&reply.say);
        self.remember(reply.is_new_start);
    }

    fn restore(&self) {
        self.state.update(|model| model.restore(&self.scope.extract(&address::state())));
    }

    fn remember(&self, is_new_entry: bool) {
        let (model, page) = (self.state.read(), address::state());
        let link = self.scope.replace(page.clone(), &model.link());
        let state = self.scope.replace(page, &model.save());
        address::write(&state, &link, is_new_entry);
        // Only a lesson's figures have a scope.
        if self.scope != Scope::default() {
            address::keep_in_tab(&state);
        }
    }

    fn control(&self, name: &str) -> Option<Element> {
        document().get_element_by_id(&self.scope.qualify(name))
    }
}
