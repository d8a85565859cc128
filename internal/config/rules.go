package config

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"filippo.io/age"

	"tuppence/bank/feed"
	"tuppence/models"
	"tuppence/models/store"
)

const (
	digits   = "0123456789"
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// applyRule checks a setting's text against its rule, and gives it back in its tidy form.
func applyRule(rule, text string) (string, error) {
	switch rule {
	case "":
		return text, nil
	case "url":
		return text, require(webURL(text) != nil, "must be a URL that starts with https:// or http://")
	case "base":
		return baseURL(text)
	case "secure":
		if _, err := feed.ParseAddress(text); err != nil {
			return "", err
		}
		return baseURL(text)
	case "folder":
		base, err := baseURL(text)
		return base + "/", err
	case "source":
		if strings.EqualFold(text, Off) {
			return Off, nil
		}
		base, err := baseURL(text)
		return base, require(err == nil, "must be off, or a URL that starts with https:// or http:// and has no ? or #")
	case "database":
		if store.IsPostgres(text) {
			return text, nil
		}
		if strings.Contains(text, "://") || strings.HasPrefix(text, "file:") || text == ":memory:" || strings.Contains(text, "host=") {
			return "", errors.New("must be the path of a SQLite file, or a URL that starts with postgres://")
		}
		return expandHome(text)
	case "path":
		return expandHome(text)
	case "token":
		odd := strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || r == '"' || r == '\'' })
		return text, require(!odd, "holds a space, a quote or another stray character; copy it again")
	case "webhook-secret":
		return text, require(len(text) <= 256 && madeOf(text, digits+capitals+strings.ToLower(capitals)+"_-"),
			"must be at most 256 letters, digits, _ and -")
	case "identities":
		bad := slices.ContainsFunc(items(text), func(item string) bool { return !isPerson(models.Identity(item)) })
		return text, require(!bad, "must list user IDs, not names, such as telegram:1001,slack:U0123")
	case "identity":
		return text, require(isPerson(models.Identity(text)) && !strings.HasPrefix(text, "slack:C") && !strings.HasPrefix(text, "slack:G"),
			"must be one person's user ID, and no group's, such as telegram:1001 or slack:U0123")
	case "address":
		_, port, _ := net.SplitHostPort(text)
		_, err := strconv.ParseUint(port, 10, 16)
		return text, require(err == nil, "must be an address and port, such as 127.0.0.1:8080 or :8080")
	case "positive":
		number, err := strconv.Atoi(text)
		return text, require(err == nil && number > 0, "must be a whole number above zero")
	case "temperature":
		number, err := strconv.ParseFloat(text, 32)
		return text, require(err == nil && number >= 0 && number <= 2, "must be a number from 0 to 2")
	case "age":
		_, err := age.ParseRecipients(strings.NewReader(text)) //nolint:staticcheck // The keys that people already hold are X25519.
		return text, require(err == nil, "must be an age public key, which starts with age1")
	}
	panic("config: unknown rule " + rule)
}

func require(ok bool, otherwise string) error {
	if ok {
		return nil
	}
	return errors.New(otherwise)
}

func madeOf(text, allowed string) bool { return text != "" && strings.Trim(text, allowed) == "" }

func webURL(text string) *url.URL {
	u, err := url.Parse(text)
	if err != nil || u.Hostname() == "" || (u.Scheme != "https" && u.Scheme != "http") {
		return nil
	}
	return u
}

// baseURL is a URL to which a client adds a path.
func baseURL(text string) (string, error) {
	return strings.TrimRight(text, "/"), require(webURL(text) != nil && !strings.ContainsAny(text, "?#"),
		"must be a URL that starts with https:// or http:// and has no ? or #")
}

func isPerson(identity models.Identity) bool {
	switch platform, id := identity.Split(); platform {
	case "telegram":
		return madeOf(id, digits)
	case "slack":
		return madeOf(id, digits+capitals)
	default:
		return false
	}
}

// crossCheck refuses a setting that cannot work without another.
func (c *Config) crossCheck(settings []*setting) error {
	given := map[string]bool{}
	for _, s := range settings {
		given[s.key] = s.origin != ""
	}
	var errs []error
	needs := func(key string, anyOf ...string) {
		if given[key] && !slices.ContainsFunc(anyOf, func(other string) bool { return given[other] }) {
			errs = append(errs, fmt.Errorf("%s: needed when %s is set", strings.Join(anyOf, " or "), key))
		}
	}
	needs("telegram.webhook_url", "telegram.token")
	needs("telegram.webhook_url", "telegram.webhook_secret")
	needs("telegram.webhook_url", "http.listen")
	needs("slack.bot_token", "slack.app_token", "slack.signing_secret")
	needs("slack.app_token", "slack.bot_token")
	needs("slack.signing_secret", "slack.bot_token")
	needs("slack.signing_secret", "http.listen", "slack.app_token")
	needs("llm.model", "llm.base_url")
	needs("speech.model", "speech.base_url")
	needs("backup.send_to", "backup.age_recipient")
	if platform, _ := c.Backup.SendTo.Split(); platform == "slack" {
		needs("backup.send_to", "slack.bot_token")
	} else {
		needs("backup.send_to", "telegram.token")
	}
	if given["backup.send_to"] && !c.Backup.Nightly {
		errs = append(errs, errors.New("backup.nightly: must be true when backup.send_to is set"))
	}

	// Only a Bot API server of one's own delivers over plain HTTP.
	if hook := webURL(c.Telegram.WebhookURL); hook != nil && hook.Scheme != "https" && webURL(c.Telegram.APIURL).Hostname() == "api.telegram.org" {
		errs = append(errs, errors.New("telegram.webhook_url: Telegram delivers only to https://"))
	}
	return errors.Join(errs...)
}
