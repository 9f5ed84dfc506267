//! `soundoku._native`: the library's jobs by name, and the command. The package gives them their types.

mod field;
mod signals;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::Value;
use signals::Signals;
use soundoku::api::{self, Control, RequestError};
use soundoku::{cli, render};
use std::ffi::OsString;

/// What a job says of one item.
#[pyclass(frozen, module = "soundoku._native")]
struct Answer(api::Answer);

#[pymethods]
impl Answer {
    /// The whole report as JSON.
    fn json(&self) -> PyResult<String> {
        serde_json::to_string(&self.0).map_err(value_error)
    }

    /// One field of the report as JSON, if the report has it.
    fn field(&self, name: &str) -> PyResult<Option<String>> {
        field::json_of(name, &self.0).map_err(value_error)
    }

    #[getter]
    fn exit_code(&self) -> u8 {
        self.0.status.exit_code()
    }

    #[getter]
    fn file(&self) -> Option<&str> {
        self.0.file.as_deref()
    }

    #[getter]
    fn warnings(&self) -> Vec<String> {
        self.0.warnings.iter().map(ToString::to_string).collect()
    }

    fn svg(&self, py: Python) -> Option<String> {
        py.detach(|| self.0.page().map(|page| page.svg()))
    }

    fn html(&self, py: Python) -> Option<String> {
        py.detach(|| self.0.page().map(|page| render::html("soundoku", &[(self.0.status, page)], 1)))
    }

    fn bbcode(&self, py: Python) -> Option<String> {
        py.detach(|| self.0.page().map(|page| page.bbcode()))
    }
}

fn value_error(cause: impl ToString) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Runs `job` without the interpreter lock, until it ends or a signal's handler raises an exception.
fn unlocked<T: Send>(
    py: Python,
    options: &str,
    job: impl FnOnce(Value, &Control, &Signals) -> Result<T, RequestError> + Send,
) -> PyResult<T> {
    let options = serde_json::from_str(options).map_err(value_error)?;
    py.detach(|| {
        let signals = Signals::new();
        let result = job(options, &Control::new().stop_when(&|| signals.has_raised()), &signals);
        signals.finish()?;
        result.map_err(value_error)
    })
}

#[pyfunction]
fn call(py: Python, job: &str, input: &str, options: &str) -> PyResult<Vec<Answer>> {
    unlocked(py, options, |options, control, _| {
        let mut answers = Vec::new();
        api::call(job, input, options, control, &mut |answer| answers.push(Answer(answer)))?;
        Ok(answers)
    })
}

/// `function` takes JSON and returns a reply. What it raises ends the test, and is raised again.
#[pyfunction]
fn call_test(py: Python, name: &str, function: Py<PyAny>, options: &str) -> PyResult<Answer> {
    let test = |options, control: &Control, signals: &Signals| {
        let ask = |question: &str| {
            let reply = Python::attach(|py| function.call1(py, (question,))?.extract(py));
            reply.map_err(|error| signals.raise(error)).ok()
        };
        api::call_test(name, ask, options, control)
    };
    unlocked(py, options, test).map(Answer)
}

/// Runs the command, and returns its exit code. It may also end the process.
#[pyfunction]
fn main(py: Python, arguments: Vec<OsString>) -> u8 {
    py.detach(|| cli::main(arguments))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<Answer>()?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(call_test, module)?)?;
    module.add_function(wrap_pyfunction!(main, module)?)
}
