//! Python's arguments as the engine's values. A wrong type is a TypeError, and a wrong value a ValueError.

use pyo3::{
    exceptions::{PyOverflowError, PyTypeError, PyValueError},
    prelude::*,
    types::{PyByteArray, PyBytes, PyString},
};
use whybot_core::{Reading, UrlPath};
use whybot_report::{Lang, Words};

/// A file's bytes. Text is taken as UTF-8.
pub fn body(body: &Bound<'_, PyAny>) -> PyResult<Vec<u8>> {
    if let Ok(bytes) = body.cast::<PyBytes>() {
        Ok(bytes.as_bytes().to_vec())
    } else if let Ok(text) = body.cast::<PyString>() {
        Ok(text.to_str()?.into())
    } else if let Ok(bytes) = body.cast::<PyByteArray>() {
        Ok(bytes.to_vec())
    } else {
        Err(PyTypeError::new_err(format!("a robots.txt must be bytes or str, not {}", body.get_type().name()?)))
    }
}

/// An HTTP status.
pub fn status(status: &Bound<'_, PyAny>) -> PyResult<u16> {
    match status.extract::<u16>() {
        Ok(code @ 100..=999) => Ok(code),
        Err(error) if !error.is_instance_of::<PyOverflowError>(status.py()) => Err(error),
        _ => Err(PyValueError::new_err("status must be from 100 to 999, or None if no response arrived")),
    }
}

/// The path that a URL is matched by.
#[inline]
pub fn path(url: &str) -> PyResult<UrlPath<'_>> {
    UrlPath::new(url).map_err(|error| PyValueError::new_err(Words::new(Lang::En).url_error(url, error)))
}

/// The items of an iterable of str.
pub fn texts<'py>(items: &Bound<'py, PyAny>, name: &str) -> PyResult<Vec<Bound<'py, PyString>>> {
    // A str would pass as its letters.
    if items.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err(format!("{name} must be an iterable of str, not one str")));
    }
    items.try_iter()?.map(|item| Ok(item?.cast_into()?)).collect()
}

/// The reading that overrides each crawler's own, if any does.
#[inline]
pub fn reading(code: Option<&str>) -> PyResult<Option<Reading>> {
    let forced = code.filter(|code| !code.eq_ignore_ascii_case("auto"));
    let refusal = || PyValueError::new_err("reading must be 'auto', 'google' or 'rfc9309'");
    forced.map(|code| Reading::from_code(code).ok_or_else(refusal)).transpose()
}

/// The language of messages.
pub fn words(code: &str) -> PyResult<Words> {
    let lang = Lang::ALL.iter().find(|lang| lang.code().eq_ignore_ascii_case(code));
    lang.map(|&lang| Words::new(lang)).ok_or_else(|| {
        let codes: Vec<_> = Lang::ALL.iter().map(|lang| lang.code()).collect();
        PyValueError::new_err(format!("lang must be one of: {}", codes.join(", ")))
    })
}
