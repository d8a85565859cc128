// Package enablebanking reads European accounts through Enable Banking. It never
// sends the Psu- headers, which would claim that the account's holder is present.
package enablebanking

import (
	"bytes"
	"context"
	"crypto/rsa"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"tuppence/bank/feed"
)

// Application is the operator's own registration with Enable Banking.
type Application struct {
	ID string `json:"id"`
	// Key is its RSA private key, as PEM in either PKCS form.
	Key string `json:"key"`
}

// Client makes calls as one application.
type Client struct {
	base        *url.URL
	application Application
	key         *rsa.PrivateKey
	now         func() time.Time
}

// NewClient checks the address and the key, and makes no call.
func NewClient(address string, application Application, now func() time.Time) (*Client, error) {
	base, err := feed.ParseAddress(address)
	if err != nil {
		return nil, err
	}
	key, err := jwt.ParseRSAPrivateKeyFromPEM([]byte(application.Key))
	if err != nil {
		return nil, errors.New("the application's key is not an RSA private key in PEM form")
	}
	return &Client{base, application, key, now}, nil
}

func (c *Client) token() (string, error) {
	// The minute allows for a clock that is a little ahead of the service's.
	issued := c.now().Add(-time.Minute)
	token := jwt.NewWithClaims(jwt.SigningMethodRS256, jwt.MapClaims{
		"iss": "enablebanking.com", "aud": "api.enablebanking.com", "iat": issued.Unix(), "exp": issued.Add(time.Hour).Unix(),
	})
	token.Header["kid"] = c.application.ID
	return token.SignedString(c.key)
}

// call is one request. Body and Answer are JSON values, and may be nil.
type call struct {
	method       string
	path         []string
	query        url.Values
	body, answer any
	// secret is blanked in the service's error.
	secret string
}

func (c *Client) do(ctx context.Context, call call) error {
	address := c.base.JoinPath()
	for _, part := range call.path {
		address = address.JoinPath(url.PathEscape(part))
	}
	address.RawQuery = call.query.Encode()
	var body bytes.Buffer
	if call.body != nil {
		if err := json.NewEncoder(&body).Encode(call.body); err != nil {
			return fmt.Errorf("encode a request: %w", err)
		}
	}
	request, err := http.NewRequestWithContext(ctx, call.method, address.String(), &body)
	if err != nil {
		return errors.New("the request's address is not valid")
	}
	token, err := c.token()
	if err != nil {
		return fmt.Errorf("sign a request: %w", err)
	}
	request.Header.Set("Authorization", "Bearer "+token)
	request.Header.Set("Content-Type", "application/json")
	status, answer, err := feed.Send(request)
	switch {
	case err != nil:
		return err
	case status/100 != 2:
		return newRefusal(status, answer, token, call.secret)
	case call.answer != nil && json.Unmarshal(answer, call.answer) != nil:
		return feed.ErrGarbled
	}
	return nil
}

// refusal is an error that the service sent.
type refusal struct {
	failure *feed.Error
	code    string
	// earliest is the first date that the bank will give, where it says so.
	earliest string
}

func (r *refusal) Error() string { return r.failure.Error() }
func (r *refusal) Unwrap() error { return r.failure }

const wrongPeriod = "WRONG_TRANSACTIONS_PERIOD"

// isOver reports whether an error's code says that the session no longer exists.
func isOver(code string) bool {
	return code == "EXPIRED_SESSION" || code == "REVOKED_SESSION" || code == "CLOSED_SESSION" || code == "SESSION_DOES_NOT_EXIST"
}

func newRefusal(status int, body []byte, secrets ...string) *refusal {
	var sent struct {
		Message string `json:"message"`
		Code    string `json:"error"`
		Detail  struct {
			DateFrom string `json:"date_from"`
		} `json:"detail"`
	}
	// A proxy's error is not JSON, and the detail is often a string. Whatever does fit is still read.
	_ = json.Unmarshal(body, &sent)
	fault := feed.Outage
	if isOver(sent.Code) {
		fault = feed.Ended
	} else if status == http.StatusTooManyRequests {
		fault = feed.Limited
	}
	detail := strings.TrimSpace(fmt.Sprintf("HTTP %d %s %s", status, sent.Code, sent.Message))
	return &refusal{failure: feed.NewError(fault, detail, secrets...), code: sent.Code, earliest: sent.Detail.DateFrom}
}
