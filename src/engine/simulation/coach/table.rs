//! The transposition table: the values of boards that several lines of play lead to.

/// Small enough to stay in a processor's second cache.
const BITS: u32 = 15;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    value: i32,
    depth: u16,
    /// The search that stored it. Entries of earlier ones count as empty.
    search: u16,
}

/// Each key has one slot, and the newest entry takes it.
pub struct Table {
    entries: Vec<Entry>,
    search: u16,
}

impl Table {
    /// It takes no memory until its first search.
    pub const fn new() -> Table {
        Table { entries: Vec::new(), search: u16::MAX }
    }

    pub fn begin_search(&mut self) {
        if self.search == u16::MAX {
            (self.entries, self.search) = (vec![Entry::default(); 1 << BITS], 0);
        }
        self.search += 1;
    }

    /// The value of a search at least `depth` deep.
    #[inline(always)]
    pub fn get(&self, key: u64, depth: u16) -> Option<i32> {
        let entry = self.entries[slot(key)];
        (entry.key == key && entry.search == self.search && entry.depth >= depth)
            .then_some(entry.value)
    }

    #[inline(always)]
    pub fn set(&mut self, key: u64, depth: u16, value: i32) {
        self.entries[slot(key)] = Entry { key, value, depth, search: self.search };
    }
}

#[inline(always)]
fn slot(key: u64) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - BITS)) as usize
}
