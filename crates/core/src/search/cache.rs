use super::Size;

/// About 1.5 MB when full.
const CAPACITY: usize = 16_384;
/// A smaller subtree is as quick to count again as to look up.
const SMALLEST_KEPT: u128 = 64;

/// What is known of a subtree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Known {
    Nothing,
    /// It has been gone into, so it is better walked than counted in one go.
    Opened,
    Size(Size),
}

#[derive(Default)]
struct Entry {
    index: usize,
    size: Option<Size>,
    children: Vec<Entry>,
}

/// Subtree sizes by path, as a trie. When full, it keeps the largest, which cost most to count.
#[derive(Default)]
pub(super) struct SizeCache {
    /// Holds the root's entry, at index 0, once there is one.
    top: Entry,
    entries: usize,
}

impl SizeCache {
    pub fn get(&self, path: &[usize]) -> Known {
        let mut entry = &self.top;
        for &index in [0].iter().chain(path) {
            match entry.children.iter().find(|child| child.index == index) {
                Some(child) => entry = child,
                None => return Known::Nothing,
            }
        }
        entry.size.map_or(Known::Opened, Known::Size)
    }

    /// Records a subtree's size, or with `None` that it is too big to count in one go.
    pub fn insert(&mut self, path: &[usize], size: Option<Size>) {
        if size.is_some_and(|size| size.nodes < SMALLEST_KEPT) {
            return;
        }
        let mut smallest = SMALLEST_KEPT;
        if self.entries >= CAPACITY {
            while self.entries > CAPACITY / 2 {
                smallest = smallest.saturating_mul(2);
                self.entries = self.top.drop_smaller_than(smallest);
            }
        }
        let mut entry = &mut self.top;
        for &index in [0].iter().chain(path) {
            let found = entry.children.iter().position(|child| child.index == index);
            let position = found.unwrap_or(entry.children.len());
            if found.is_none() {
                entry.children.reserve_exact(1);
                entry.children.push(Entry { index, ..Entry::default() });
                self.entries += 1;
            }
            entry = &mut entry.children[position];
        }
        entry.size = size.or(entry.size);
    }
}

impl Entry {
    /// Returns how many entries are left below this one.
    fn drop_smaller_than(&mut self, nodes: u128) -> usize {
        let mut left = 0;
        self.children.retain_mut(|child| {
            let below = child.drop_smaller_than(nodes);
            let keep = below > 0 || child.size.is_some_and(|size| size.nodes >= nodes);
            left += below + usize::from(keep);
            keep
        });
        self.children.shrink_to_fit();
        left
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_cache_stays_bounded_and_keeps_the_largest_and_the_newest() {
        let size = |nodes| Size { nodes, ..Size::default() };
        let mut cache = SizeCache::default();
        cache.insert(&[999], Some(size(1 << 40)));
        for index in 0..10 * CAPACITY {
            let path = [index / 4096, index / 64 % 64, index % 64];
            let newest = size(100 + index as u128 % 1000);
            cache.insert(&path, Some(newest));
            assert!(cache.entries <= CAPACITY + path.len());
            assert_eq!(cache.get(&path), Known::Size(newest));
        }
        assert_eq!(cache.get(&[999]), Known::Size(size(1 << 40)));
    }
}
