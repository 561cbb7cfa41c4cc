//! The caps that the host puts on this process's memory, and how much of them is left.

use std::fs;
use std::path::Path;
use std::sync::LazyLock;

/// In bytes. Each is `u64::MAX` if there is none, or the system does not tell.
#[derive(Clone, Copy)]
pub struct Caps {
    /// `ulimit -d`
    data: u64,
    /// `ulimit -v`
    address_space: u64,
    /// The control group's limit, or all that the machine has.
    resident: u64,
}

static CAPS: LazyLock<Caps> = LazyLock::new(|| {
    let [data, address_space] = mapping_limits();
    let groups = fs::read_to_string("/proc/self/cgroup").unwrap_or_default();
    let resident = group_limit(Path::new("/sys/fs/cgroup"), &groups).into_iter().chain(machine()).min();
    Caps { data, address_space, resident: resident.unwrap_or(u64::MAX) }
});

impl Caps {
    /// As they were when first asked for.
    pub fn of_host() -> Caps {
        *CAPS
    }

    /// The least of the caps on mappings, which count memory that was never touched. It does not allocate.
    pub fn on_mappings() -> u64 {
        let [data, address_space] = mapping_limits();
        data.min(address_space)
    }

    pub fn least(self) -> u64 {
        self.data.min(self.address_space).min(self.resident)
    }

    /// How much more the process can take now.
    pub fn headroom(self) -> u64 {
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let left = |cap: u64, field| cap.saturating_sub(bytes_in(&status, field).unwrap_or(0));
        left(self.data, "VmData:").min(left(self.address_space, "VmSize:")).min(left(self.resident, "VmRSS:"))
    }
}

#[cfg(target_os = "linux")]
fn mapping_limits() -> [u64; 2] {
    [rlimit::Resource::DATA, rlimit::Resource::AS].map(|resource| resource.get_soft().unwrap_or(u64::MAX))
}

#[cfg(not(target_os = "linux"))]
fn mapping_limits() -> [u64; 2] {
    [u64::MAX; 2]
}

fn machine() -> Option<u64> {
    let table = fs::read_to_string("/proc/meminfo").ok()?;
    Some(bytes_in(&table, "MemTotal:")? + bytes_in(&table, "SwapTotal:").unwrap_or(0))
}

/// Reads a line such as `VmRSS:   1234 kB`.
fn bytes_in(table: &str, field: &str) -> Option<u64> {
    let value = table.lines().find_map(|line| line.strip_prefix(field))?;
    Some(value.split_whitespace().next()?.parse::<u64>().ok()? << 10)
}

/// The least limit of the process's group and those above it. A container may see only the top one.
fn group_limit(root: &Path, groups: &str) -> Option<u64> {
    let limits = groups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let file = match controllers {
            "" => "memory.max",
            _ if controllers.split(',').any(|name| name == "memory") => "memory.limit_in_bytes",
            _ => return None,
        };
        let read = |group| fs::read_to_string(root.join(controllers).join(group).join(file)).ok();
        let groups = Path::new(group.trim_start_matches('/')).ancestors();
        groups.filter_map(|group| read(group)?.trim().parse::<u64>().ok()).min()
    });
    limits.min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tightest_group_counts_in_either_version() {
        let root = tempfile::tempdir().unwrap();
        for (file, limit) in [
            ("system.slice/memory.max", "300\n"),
            ("system.slice/mud.service/memory.max", "max\n"),
            ("memory/memory.limit_in_bytes", "200\n"),
        ] {
            let path = root.path().join(file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, limit).unwrap();
        }
        assert_eq!(group_limit(root.path(), "0::/system.slice/mud.service\n"), Some(300));
        assert_eq!(group_limit(root.path(), "5:cpu:/\n4:memory:/docker/unseen\n0::/\n"), Some(200));
        assert_eq!(group_limit(root.path(), "0::/user.slice\n"), None);
    }
}
