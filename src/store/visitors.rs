//! Linked devices keep their own cookies. An alias leads from each to the visitor whose rows they share.

/// SQL for the visitor that the cookie in a numbered parameter stands for.
///
/// It is part of each statement, so that a write cannot land on the old visitor while devices are being linked.
macro_rules! visitor_of {
    ($parameter:literal) => {
        concat!("coalesce((SELECT visitor FROM visitor_aliases WHERE alias = ", $parameter, "), ", $parameter, ")")
    };
}
pub(super) use visitor_of;
