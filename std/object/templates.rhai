// Remembers the templates that ./acts has used, so that each is parsed once. A reload forgets them.

import "./wording" as wording;

// A game may build its templates as it goes, so that there is no end to them.
const MOST_KEPT = 500;
const LONGEST_KEPT = 300;

static let kept = #{};

/// For /std/object/acts: the template, as /std/object/wording parses it.
fn parsed(template) {
    if type_of(template) != "string" {
        throw `the template of an act is a string, such as "{smile} at {1}.", not ${inspect(template)}`;
    }
    this.kept[template] ?? keep(template, wording::parse(template))
}

private fn keep(template, parsed) {
    if template.bytes() <= LONGEST_KEPT {
        if this.kept.len() >= MOST_KEPT {
            this.kept = #{};
        }
        this.kept[template] = parsed;
    }
    parsed
}
