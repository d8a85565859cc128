// Package place finds time zones from a city's name or a currency, and a currency from a time zone.
package place

import (
	_ "embed"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/bojanz/currency"

	"tuppence/models"
	"tuppence/models/money"
)

var (
	//go:embed countries.txt
	countriesFile string
	//go:embed names.txt
	namesFile string
)

type zone struct {
	name, country string
	currency      money.Currency
}

// rows gives each line of a file that is no comment, cut at a separator.
func rows(file, separator string) iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(file) {
			key, rest, _ := strings.Cut(line, separator)
			if !strings.HasPrefix(line, "#") && !yield(key, rest) {
				return
			}
		}
	}
}

var zones = sync.OnceValue(func() (all []zone) {
	for country, names := range rows(countriesFile, " ") {
		code, _ := currency.ForCountryCode(country)
		for name := range strings.FieldsSeq(names) {
			all = append(all, zone{name, country, money.Currency(code)})
		}
	}
	return all
})

var zonesByName = sync.OnceValue(func() map[string][]string {
	index := map[string][]string{}
	add := func(name, zone string) {
		if key := fold(name); !slices.Contains(index[key], zone) {
			index[key] = append(index[key], zone)
		}
	}
	for _, z := range zones() {
		add(z.name, z.name)
		add(path.Base(z.name), z.name)
	}
	for zone, names := range rows(namesFile, ":") {
		for name := range strings.SplitSeq(names, ",") {
			add(name, zone)
		}
	}
	return index
})

func fold(name string) string { return strings.Join(models.Words(name), " ") }

// Zones gives the time zones that a city, a country or a zone's name may mean, however it is typed.
// Of several, it keeps those in which the currency is used, if there are any.
func Zones(text string, preferred money.Currency) []string {
	found := zonesByName()[fold(text)]
	if len(found) == 0 {
		return unlisted(text)
	}
	local := slices.DeleteFunc(slices.Clone(found), func(zone string) bool { return Currency(zone) != preferred })
	if len(local) > 0 {
		return local
	}
	return slices.Clone(found)
}

// unlisted looks in the whole time zone database, for a zone's name or the city in one.
func unlisted(text string) []string {
	name := strings.ReplaceAll(models.OneLine(text), " ", "_")
	titled := []byte(strings.ToLower(name))
	for i := range titled {
		startsWord := i == 0 || strings.ContainsRune("/_-", rune(titled[i-1]))
		if startsWord && titled[i] >= 'a' && titled[i] <= 'z' {
			titled[i] -= 'a' - 'A'
		}
	}
	spellings := []string{string(titled), name}
	if !strings.Contains(name, "/") {
		spellings = append([]string{strings.ToUpper(name)}, spellings...)
		for area := range strings.FieldsSeq("Europe America Asia Africa Australia Pacific Atlantic Indian") {
			spellings = append(spellings, area+"/"+string(titled))
		}
	}
	for _, spelling := range spellings {
		if _, err := time.LoadLocation(spelling); err == nil && spelling != "" && spelling != "Local" {
			return []string{spelling}
		}
	}
	return nil
}

// ZonesOf lists the time zones in which a currency is used, the likeliest first.
func ZonesOf(code money.Currency) []string {
	var used, issued []string
	for _, z := range zones() {
		if z.currency == code {
			used = append(used, z.name)
		} else if strings.HasPrefix(string(code), z.country) {
			issued = append(issued, z.name)
		}
	}
	if len(used) == 0 {
		return issued // A country's second currency is known by its code, which starts with the country's.
	}
	return used
}

// Currency is the currency that is used in a time zone, or "" if that is not known.
func Currency(name string) money.Currency {
	for _, z := range zones() {
		if z.name == name {
			return z.currency
		}
	}
	return ""
}
