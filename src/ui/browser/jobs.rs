//! Runs a page's jobs in a worker, which is loaded with the first job and can be stopped.

use std::cell::RefCell;
use std::rc::Rc;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Event, MessageEvent, Worker, WorkerOptions, WorkerType};

use super::{Handle, dom};
use crate::teaching::jobs::{Job, Report};

pub trait NeedsJobs: 'static {
    /// The first job that it is waiting for.
    fn due_job(&self) -> Option<Job>;

    /// `done` is in hundredths.
    fn note_progress(&mut self, _job: Job, _done: u8) {}

    /// Returns what to tell a screen reader.
    fn file_report(&mut self, job: Job, report: Report) -> String;
}

struct Runner<M> {
    page: Handle<M>,
    worker: RefCell<Option<Worker>>,
    running: RefCell<Option<Job>>,
}

/// From now on, keeps the worker on whichever job the page needs next.
pub fn run_jobs<M: NeedsJobs>(page: Handle<M>) {
    let runner = Rc::new(Runner { page, worker: RefCell::default(), running: RefCell::default() });
    Effect::new(move || {
        runner.page.track();
        let due = runner.page.read().due_job();
        if due != *runner.running.borrow() {
            runner.switch_to(due);
        }
    });
}

impl<M: NeedsJobs> Runner<M> {
    fn switch_to(self: &Rc<Self>, job: Option<Job>) {
        // A busy worker reads no messages, so ending it is the only way to stop it.
        if self.running.replace(job.clone()).is_some() {
            self.end_worker();
        }
        let Some(job) = job else { return };
        let worker = self.worker.take().or_else(|| self.start_worker());
        let message = serde_json::to_string(&job).unwrap_or_default();
        let is_sent =
            worker.as_ref().is_some_and(|worker| worker.post_message(&message.into()).is_ok());
        self.worker.replace(worker);
        if is_sent {
            self.page.update(|page| page.note_progress(job, 0));
        } else {
            self.finish(None);
        }
    }

    fn start_worker(self: &Rc<Self>) -> Option<Worker> {
        let style =
            document().query_selector("link[href$='/style.css']").ok()??.get_attribute("href")?;
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        let worker =
            Worker::new_with_options(&style.replace("/style.css", "/worker.js"), &options).ok()?;
        for name in ["message", "error"] {
            let runner = Rc::clone(self);
            dom::listen(&worker, name, Box::new(move |event| runner.on_message(&event)));
        }
        Some(worker)
    }

    fn end_worker(&self) {
        self.worker.take().inspect(Worker::terminate);
    }

    /// A number is progress and a string is a report. Anything else is a failure.
    fn on_message(&self, event: &Event) {
        if event.target().as_ref() != self.worker.borrow().as_deref() {
            return;
        }
        let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
        let running = self.running.borrow().clone();
        match (data.as_f64(), running) {
            (Some(done), Some(job)) => {
                self.page.update(|page| page.note_progress(job, done as u8));
            }
            _ => {
                self.finish(data.as_string().and_then(|report| serde_json::from_str(&report).ok()));
            }
        }
    }

    fn finish(&self, report: Option<Report>) {
        let Some(job) = self.running.take() else { return };
        let report = report.unwrap_or_else(|| {
            self.end_worker();
            Report::Stopped(
                "The browser could not run this. Check the connection, and reload the page.".into(),
            )
        });
        self.page.say(&self.page.update(|page| page.file_report(job, report)));
    }
}
