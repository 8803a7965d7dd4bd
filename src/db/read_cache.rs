//! Remembers what was read from the database, until a write changes its subject.

use std::hash::Hash;
use std::sync::Arc;

use moka::policy::EvictionPolicy;
use moka::sync::Cache;

use super::changes::{ChangeCount, Changes, Subject};
use super::connections::Store;

pub struct ReadCache<K, V> {
    changes: Arc<Changes>,
    entries: Cache<K, (Subject, ChangeCount, V)>,
}

impl<K: Hash + Eq + Send + Sync + 'static, V: Clone + Send + Sync + 'static> ReadCache<K, V> {
    /// The weights of its values add up to `capacity` at most.
    pub fn new(store: &Store, capacity: u64, weight: fn(&V) -> u32) -> Self {
        let entries = Cache::builder().eviction_policy(EvictionPolicy::lru()).max_capacity(capacity);
        let entries = entries.weigher(move |_, (_, _, value): &(_, _, V)| weight(value)).build();
        Self { changes: store.changes.clone(), entries }
    }

    pub fn get(&self, key: &K) -> Option<V> {
        let (subject, read_at, value) = self.entries.get(key)?;
        (!self.changes.has_changed(subject, read_at)).then_some(value)
    }

    pub fn put(&self, key: K, subject: Subject, read_at: ChangeCount, value: V) {
        self.entries.insert(key, (subject, read_at, value));
    }

    /// Keeps a value that is there and still holds.
    pub fn put_if_absent(&self, key: K, subject: Subject, read_at: ChangeCount, value: V) {
        let is_outdated =
            |(subject, read_at, _): &(Subject, ChangeCount, V)| self.changes.has_changed(*subject, *read_at);
        self.entries.entry(key).or_insert_with_if(|| (subject, read_at, value), is_outdated);
    }
}
