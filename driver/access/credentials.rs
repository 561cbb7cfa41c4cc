//! What a name and a password must look like. Each error is a sentence for the player.

pub fn check_name(name: &str) -> Result<(), &'static str> {
    if !name.bytes().all(|byte| byte.is_ascii_lowercase()) {
        return Err("A name may hold only the letters a to z.");
    }
    match name.len() {
        ..2 => Err("A name needs at least 2 letters."),
        2..=16 => Ok(()),
        _ => Err("A name may have at most 16 letters."),
    }
}

pub fn check_password(password: &str) -> Result<(), &'static str> {
    match password.chars().count() {
        ..8 => Err("A password needs at least 8 characters."),
        _ => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_2_to_16_lower_case_letters() {
        for name in ["al", "abcdefghijklmnop"] {
            assert_eq!(check_name(name), Ok(()));
        }
        for name in ["", "a", "abcdefghijklmnopq", "Ann", "an n", "r2", "åsa", "../x"] {
            assert!(check_name(name).is_err(), "{name}");
        }
    }

    #[test]
    fn a_password_is_measured_in_characters() {
        assert_eq!(check_password("12345678"), Ok(()));
        assert!(check_password("ééééééé").is_err());
    }
}
