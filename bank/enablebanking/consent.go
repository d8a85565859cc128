package enablebanking

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"tuppence/bank/feed"
	"tuppence/models"
)

// Bank is one that the service can reach.
type Bank struct {
	Name              string `json:"name"`
	Country           string `json:"country"`
	MaxConsentSeconds int64  `json:"maximum_consent_validity,omitempty"`
}

// FindBank gives the bank with a name, in any letter case. Its error lists the banks that may have been meant.
func (c *Client) FindBank(ctx context.Context, country, name string) (Bank, error) {
	var listed struct {
		Banks []Bank `json:"aspsps"`
	}
	country = strings.ToUpper(country)
	err := c.do(ctx, call{method: http.MethodGet, path: []string{"aspsps"}, query: url.Values{"country": {country}}, answer: &listed})
	if err != nil {
		return Bank{}, fmt.Errorf("list the banks: %w", err)
	}
	var all, similar []string
	for _, bank := range listed.Banks {
		if models.Fold(bank.Name) == models.Fold(name) {
			return bank, nil
		}
		all = append(all, feed.Text(bank.Name))
		if strings.Contains(models.Fold(bank.Name), models.Fold(name)) {
			similar = append(similar, feed.Text(bank.Name))
		}
	}
	if len(similar) == 0 {
		similar = all
	}
	return Bank{}, fmt.Errorf("no bank in %s is called %q; choose one of these:\n  %s", country, name, strings.Join(similar, "\n  "))
}

// Authorisation is a consent that waits for the account's holder.
type Authorisation struct {
	// URL is the page on which they give it.
	URL        string
	state      string
	validUntil time.Time
}

const (
	// usualConsent is for a bank that states no maximum.
	usualConsent, longestConsent = 90 * 24 * time.Hour, 180 * 24 * time.Hour
	// consentMargin is there because asking for the exact maximum can fail.
	consentMargin = time.Hour
)

// Authorise starts a consent that lasts as long as the bank allows.
func (c *Client) Authorise(ctx context.Context, bank Bank, redirectURL string) (Authorisation, error) {
	length := cmp.Or(time.Duration(min(bank.MaxConsentSeconds, int64(longestConsent.Seconds())))*time.Second, usualConsent)
	started := Authorisation{state: rand.Text(), validUntil: c.now().Add(length - min(consentMargin, length/10)).UTC().Truncate(time.Second)}
	body := struct {
		Access      access `json:"access"`
		Bank        Bank   `json:"aspsp"`
		State       string `json:"state"`
		RedirectURL string `json:"redirect_url"`
		PSUType     string `json:"psu_type"`
	}{access{started.validUntil}, Bank{Name: bank.Name, Country: bank.Country}, started.state, redirectURL, "personal"}
	var answer struct {
		URL string `json:"url"`
	}
	if err := c.do(ctx, call{method: http.MethodPost, path: []string{"auth"}, body: body, answer: &answer}); err != nil {
		return started, fmt.Errorf("ask for consent: %w", err)
	}
	started.URL = models.OneLine(answer.URL)
	return started, nil
}

type access struct {
	ValidUntil time.Time `json:"valid_until"`
}

// Consent is all that is needed to fetch. It is secret, and its JSON is stored.
type Consent struct {
	Application Application `json:"application"`
	Bank        string      `json:"bank"`
	Session     string      `json:"session_id"`
	Access      access      `json:"access"`
	Accounts    []account   `json:"accounts"`
}

// Finish completes a consent from the address at which the holder's browser ended up.
func (c *Client) Finish(ctx context.Context, bank Bank, started Authorisation, returnedTo string) (Consent, error) {
	address, err := url.Parse(strings.TrimSpace(returnedTo))
	if err != nil {
		return Consent{}, errors.New("that is not an address; copy all of it from the browser's address bar")
	}
	query := address.Query()
	switch {
	case query.Has("error"):
		return Consent{}, fmt.Errorf("the bank gave no consent: %s", feed.Text(query.Get("error"), query.Get("error_description")))
	case query.Get("code") == "":
		return Consent{}, errors.New("that address has no code in it; copy all of it from the browser's address bar")
	case query.Get("state") != started.state:
		return Consent{}, errors.New("that address belongs to another attempt; start again")
	}
	body := struct {
		Code string `json:"code"`
	}{query.Get("code")}
	consent := Consent{Access: access{started.validUntil}}
	if err := c.do(ctx, call{method: http.MethodPost, path: []string{"sessions"}, body: body, answer: &consent, secret: body.Code}); err != nil {
		return Consent{}, fmt.Errorf("complete the consent: %w", err)
	}
	if consent.Session == "" {
		return Consent{}, feed.ErrGarbled
	}
	consent.Application, consent.Bank = c.application, bank.Name
	return consent, nil
}
