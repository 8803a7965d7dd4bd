//! Made-up names, for a teacher who would store no real ones.

const ANIMALS: [&str; 50] = [
    "Otter", "Panda", "Falcon", "Tiger", "Koala", "Dolphin", "Fox", "Owl", "Lynx", "Puffin", "Zebra", "Gecko",
    "Badger", "Robin", "Seal", "Wolf", "Lemur", "Heron", "Bison", "Toucan", "Rabbit", "Jaguar", "Penguin", "Moose",
    "Swan", "Cheetah", "Hedgehog", "Orca", "Llama", "Eagle", "Turtle", "Giraffe", "Kiwi", "Lion", "Meerkat", "Parrot",
    "Raccoon", "Squirrel", "Bear", "Flamingo", "Gazelle", "Hawk", "Kangaroo", "Leopard", "Narwhal", "Octopus",
    "Pelican", "Reindeer", "Starfish", "Wombat",
];
const PREFIXES: [&str; 4] = ["", "Brave ", "Clever ", "Swift "];

/// As many as a class takes. The plain ones come first.
pub fn animal_names() -> impl Iterator<Item = String> {
    PREFIXES.into_iter().flat_map(|prefix| ANIMALS.map(|animal| format!("{prefix}{animal}")))
}
