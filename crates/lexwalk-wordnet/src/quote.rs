//! Showing text from a file in a message.

/// The start of a piece of input, quoted.
pub(crate) fn excerpt(text: &str) -> String {
    format!("{:?}", text.chars().take(60).collect::<String>())
}

/// Text on one line, without the control characters that could steer a terminal.
pub(crate) fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}
