package config

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
)

const variablePrefix = "TUPPENCE_"

// notSettings matches the variables with Tuppence's prefix that are not mistakes.
var notSettings = regexp.MustCompile(`^TUPPENCE_(` + strings.Join([]string{
	`CONFIG`,  // The --config flag.
	`TEST_.*`, // The project's own tests.
	// Kubernetes and Docker links make these for a service called tuppence, or tuppence-db and the like.
	`PORT|NAME`,
	`(.*_)?SERVICE_(HOST|PORT(_.*)?)`,
	`(.*_)?PORT_\d+_(TCP|UDP|SCTP)(_.*)?`,
	`(.*_)?ENV_.*`,
}, "|") + `)$`)

// linkValue matches the two more that they make for such a service. Only the
// value tells them from a guess such as TUPPENCE_DATABASE_PORT=5432.
var linkValue = regexp.MustCompile(`^\w+_(PORT=(tcp|udp|sctp)://.*|NAME=/[^/]+/tuppence[^/]*)$`)

// checkVariables refuses a variable that was meant for Tuppence and names no setting.
// Ignoring it would leave the default in force, which for database.url is another database.
func checkVariables(settings []*setting) error {
	var known []string
	for _, s := range settings {
		known = append(known, s.variable(), s.variable()+"_FILE")
	}
	var errs []error
	for _, variable := range slices.Sorted(slices.Values(os.Environ())) {
		name, value, _ := strings.Cut(variable, "=")
		upper := strings.ToUpper(name)
		// On Windows, a name in any case is read.
		isRead := slices.Contains(known, upper) && os.Getenv(upper) == value
		if isRead || strings.TrimSpace(value) == "" || notSettings.MatchString(upper) || linkValue.MatchString(variable) {
			continue
		}
		// A first word such as TUPENCE counts only if a setting's name follows it.
		_, rest, _ := strings.Cut(upper, "_")
		corrected := variablePrefix + rest
		misspeltPrefix := strings.HasPrefix(upper, "TUP") && slices.Contains(known, corrected)
		if strings.HasPrefix(upper, variablePrefix) || misspeltPrefix {
			errs = append(errs, fmt.Errorf("%s: unknown variable; correct it or unset it (the nearest is %s)", name, nearest(corrected, known)))
		}
	}
	return errors.Join(errs...)
}

// nearest gives the first of the names that have the most in common with name at their two ends.
func nearest(name string, names []string) string {
	inCommon := func(other string) int {
		limit := min(len(name), len(other))
		start, end := 0, 0
		for start < limit && name[start] == other[start] {
			start++
		}
		for start+end < limit && name[len(name)-1-end] == other[len(other)-1-end] {
			end++
		}
		return start + end
	}
	return slices.MaxFunc(names, func(a, b string) int { return inCommon(a) - inCommon(b) })
}
