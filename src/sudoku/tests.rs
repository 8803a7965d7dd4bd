//! The JSON of the engine's types, and how they describe it.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::json;
use utoipa::{OpenApi, PartialSchema};

use super::explain::ExplainedStep;
use super::generate::{Event, Level, Method};
use super::logic::{Grade, Technique};

/// Each value has one slug in text, in JSON and in the schema, and a wrong slug gets the message.
fn assert_slugs_agree<T>(values: impl IntoIterator<Item = T>, message: &str)
where
    T: Debug + Display + PartialEq + FromStr<Err: Debug + Display> + Serialize + DeserializeOwned + PartialSchema,
{
    let schema = json!(T::schema());
    for value in values {
        let slug = value.to_string();
        assert_eq!(json!(value), slug);
        assert_eq!(slug.parse::<T>().unwrap(), value);
        assert_eq!(serde_json::from_value::<T>(json!(slug)).unwrap(), value);
        assert!(schema["enum"].as_array().unwrap().contains(&json!(slug)), "{slug} is not in {schema}");
    }
    assert_eq!("Easy".parse::<T>().unwrap_err().to_string(), message);
    assert_eq!(serde_json::from_value::<T>(json!("Easy")).unwrap_err().to_string(), message);
}

#[test]
fn slugs_are_the_same_everywhere() {
    assert_slugs_agree(Level::ALL, "The difficulty must be easy, medium or difficult.");
    for method in [Method::Backtracking, Method::Pattern] {
        assert_eq!(serde_json::to_value(method).unwrap(), method.to_string());
        assert_eq!(method.to_string().parse(), Ok(method));
    }
    assert_slugs_agree(
        Grade::ALL,
        "There is no such grade. The grades are beginner, easy, medium, hard, expert, master.",
    );
    let slugs = crate::testing::joined(Technique::all().map(Technique::slug), ", ");
    assert_slugs_agree(Technique::all(), &format!("There is no such technique. The techniques are {slugs}."));
}

#[test]
fn the_schemas_keep_their_published_names() {
    #[derive(OpenApi)]
    #[openapi(components(schemas(ExplainedStep, Event)))]
    struct Api;

    let names: Vec<String> = Api::openapi().components.unwrap().schemas.into_keys().collect();
    assert_eq!(
        names,
        ["Cell", "Event", "LabeledCell", "Link", "Mark", "RingedMark", "ShadedCell", "Step", "Technique", "Unit"]
    );
}
