package config

import (
	"cmp"
	"fmt"
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"tuppence/models/store"
)

const redacted = "[redacted]"

// Secret is a token or key. It prints, logs and encodes as "[redacted]".
type Secret string

// Reveal gives the secret itself.
func (s Secret) Reveal() string { return string(s) }

func (Secret) String() string { return redacted }

// Format covers the verbs that String does not, such as %#v and %d.
func (Secret) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, redacted) }

// MarshalText covers JSON, YAML and log/slog.
func (Secret) MarshalText() ([]byte, error) { return []byte(redacted), nil }

// Secrets lists what must never reach a log: every Secret that is set and every
// password in a URL. The longest is first, so that one inside another is scrubbed whole.
func (c Config) Secrets() []string {
	var all []string
	for _, s := range c.settings() {
		switch value := s.field.Interface().(type) {
		case Secret:
			all = append(all, value.Reveal())
		case string:
			all = append(all, passwords(value)...)
		}
	}
	all = slices.DeleteFunc(all, func(secret string) bool { return secret == "" })
	slices.SortFunc(all, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return slices.Compact(all)
}

// passwords finds a URL's password, both as written and decoded.
func passwords(address string) (found []string) {
	_, rest, isURL := strings.Cut(address, "://")
	if !isURL {
		return nil
	}
	if at := strings.LastIndex(rest, "@"); at >= 0 {
		_, written, _ := strings.Cut(rest[:at], ":")
		found = append(found, written)
	}
	if u, err := url.Parse(address); err == nil {
		decoded, _ := u.User.Password()
		found = append(found, decoded, u.Query().Get("password"), u.Query().Get("sslpassword"))
	}
	return found
}

// String keeps a PostgreSQL password out of a printed Config.
func (d Database) String() string {
	if slices.ContainsFunc(passwords(d.URL), func(password string) bool { return password != "" }) {
		return redacted
	}
	return d.URL
}

// Name tells the operator which database this is: a file's full path, or a server's
// address and the database on it. It leaves out the user, the password and any options.
func (d Database) Name() string {
	if !store.IsPostgres(d.URL) {
		if full, err := filepath.Abs(d.URL); err == nil {
			return full
		}
		return d.URL
	}
	u, err := url.Parse(d.URL)
	// A password with an unescaped /, ? or # is parsed as the host and what follows it.
	if err != nil || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
		return "the PostgreSQL database"
	}
	return u.Scheme + "://" + u.Host + u.Path
}

// GoString is String for %#v.
func (d Database) GoString() string { return d.String() }

// MarshalText is String for an encoded Config.
func (d Database) MarshalText() ([]byte, error) { return []byte(d.String()), nil }
