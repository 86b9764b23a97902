//! Running the binary and checking how it ended.

use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

/// The worked example in which Left leaves one gap.
pub const LAST_GAP: &str = "2,2,8,16/8,16,32,4/16,32,64,8/32,64,128,16";

/// The binary with these space-separated arguments, piped, and without the caller's settings.
pub fn tilelab(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilelab"));
    command.args(arguments.split_whitespace());
    command.env_remove("TILELAB_ADDR").env_remove("TILELAB_BASE_PATH").env("NO_COLOR", "1");
    command.env("TILELAB_DATA", concat!(env!("CARGO_TARGET_TMPDIR"), "/data"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str) -> Finished {
    run_with_input(&mut tilelab(arguments), b"")
}

pub fn run_with_input(command: &mut Command, input: &[u8]) -> Finished {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap().into()
}

#[derive(Debug)]
pub struct Finished {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Finished {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        let status = output.status.code();
        Finished { status, stdout: text(output.stdout), stderr: text(output.stderr) }
    }
}

impl Finished {
    /// The result of a run that must have succeeded.
    #[track_caller]
    pub fn text(&self) -> &str {
        assert_eq!(self.status, Some(0), "{self:?}");
        &self.stdout
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(self.text()).unwrap()
    }

    #[track_caller]
    pub fn assert_prints(&self, expected: &str) {
        assert!(self.text().contains(expected), "{expected:?} is not in:\n{}", self.stdout);
    }

    /// Checks the exit status, that no result was printed, and that the error names `cause`.
    #[track_caller]
    pub fn assert_fails(&self, status: i32, cause: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (Some(status), ""), "{self:?}");
        assert!(self.stderr.contains(cause), "{cause:?} is not in:\n{}", self.stderr);
    }
}
