package models

import (
	"slices"
	"strings"
)

// Named is a record that people call by name.
type Named interface{ Label() string }

// Names lists the records' names.
func Names[T Named](records []T) []string {
	names := make([]string, len(records))
	for i, r := range records {
		names[i] = r.Label()
	}
	return names
}

// Exactly finds the records with this name, in any letter case and with or without accents.
func Exactly[T Named](records []T, name string) []T {
	name = Fold(OneLine(name))
	var found []T
	for _, r := range records {
		if Fold(r.Label()) == name {
			found = append(found, r)
		}
	}
	return found
}

// Matching is Exactly or, failing that, the records with a word that starts with the name.
func Matching[T Named](records []T, name string) []T {
	found := Exactly(records, name)
	name = Fold(OneLine(name))
	if len(found) > 0 || name == "" {
		return found
	}
	return slices.DeleteFunc(slices.Clone(records), func(r T) bool {
		return !strings.Contains(" "+Fold(r.Label()), " "+name)
	})
}

// Pick finds the one record that a name means. Noun, such as "account", words the refusal.
func Pick[T Named](records []T, noun, name string) (T, error) {
	var none T
	switch found := Matching(records, name); len(found) {
	case 1:
		return found[0], nil
	case 0:
		if len(records) == 0 {
			return none, Refuse("none_yet", TermArg("noun."+noun), TextArg(name))
		}
		return none, Refuse("unknown_name", TermArg("noun."+noun), TextArg(name), namesArg(records))
	default:
		return none, Refuse("ambiguous_name", TextArg(name), namesArg(found))
	}
}

func namesArg[T Named](records []T) MessageArg {
	return TextArg(Shorten(strings.Join(Names(records), ", "), 300))
}
