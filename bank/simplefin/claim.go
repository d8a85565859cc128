package simplefin

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"tuppence/bank/feed"
)

// ErrClaimed means that a setup token was used before, or was never valid.
var ErrClaimed = errors.New("this setup token has been used already. If you did not use it, someone else may be reading your accounts: " +
	"disable it on the provider's site. Then make a new token")

// Claim trades a setup token for an access URL. It works once for each token.
func Claim(ctx context.Context, token string) (accessURL string, err error) {
	// A token is copied from a web page, so it may have lost its padding or gained line breaks.
	token = strings.NewReplacer("-", "+", "_", "/", "=", "").Replace(strings.Join(strings.Fields(token), ""))
	decoded, err := base64.RawStdEncoding.DecodeString(token)
	if err != nil || !strings.Contains(string(decoded), "://") {
		return "", errors.New("this is not a SimpleFIN setup token; copy it again")
	}
	claim, err := feed.ParseAddress(strings.TrimSpace(string(decoded)))
	if err != nil {
		return "", fmt.Errorf("the setup token: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, claim.String(), nil)
	if err != nil {
		return "", errors.New("the setup token holds no valid address")
	}
	status, body, err := feed.Send(request)
	switch {
	case err != nil:
		return "", fmt.Errorf("claim the setup token: %w", err)
	case status == http.StatusForbidden:
		return "", ErrClaimed
	case status != http.StatusOK:
		return "", fmt.Errorf("claim the setup token: %s answered HTTP %d", claim.Hostname(), status)
	}
	access, err := feed.ParseAddress(strings.TrimSpace(string(body)))
	if err != nil {
		return "", fmt.Errorf("the access URL from %s: %w", claim.Hostname(), err)
	}
	if feed.IsLoopback(access) && !feed.IsLoopback(claim) {
		return "", fmt.Errorf("%s gave an access URL that points at this machine", claim.Hostname())
	}
	return access.String(), nil
}
