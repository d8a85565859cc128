package feed

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"net/url"
	"time"
)

const (
	maxAnswerBytes = 20 << 20
	// A provider may ask the bank while the request waits.
	requestTimeout = 2 * time.Minute
)

// A redirect is never followed, since it could take a secret to another host or off HTTPS.
var client = &http.Client{
	Timeout:       requestTimeout,
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// ErrNotHTTPS refuses an address to which a secret would travel in the clear.
var ErrNotHTTPS = errors.New("the address must start with https://, unless it is on this machine")

// ParseAddress accepts an HTTPS address, or an HTTP one on loopback. Its error does not quote the address.
func ParseAddress(text string) (*url.URL, error) {
	address, err := url.Parse(text)
	if err != nil || address.Hostname() == "" {
		return nil, ErrNotHTTPS
	}
	plainButLocal := address.Scheme == "http" && IsLoopback(address)
	if address.Scheme != "https" && !plainButLocal {
		return nil, ErrNotHTTPS
	}
	return address, nil
}

// IsLoopback reports whether an address is on this machine.
func IsLoopback(address *url.URL) bool {
	ip, err := netip.ParseAddr(address.Hostname())
	return address.Hostname() == "localhost" || err == nil && ip.IsLoopback()
}

// Send makes one request, and reads its whole answer. Its errors never hold the address, which may carry a secret.
func Send(request *http.Request) (status int, body []byte, err error) {
	request.Header.Set("User-Agent", "Tuppence")
	response, err := client.Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	if err != nil {
		return 0, nil, NewError(Outage, "no answer: "+err.Error())
	}
	defer response.Body.Close()
	body, err = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes+1))
	if err != nil {
		return 0, nil, NewError(Outage, "the answer broke off")
	}
	if len(body) > maxAnswerBytes {
		return 0, nil, NewError(Outage, fmt.Sprintf("the answer is larger than %d MB", maxAnswerBytes>>20))
	}
	return response.StatusCode, body, nil
}

// ErrGarbled is the failure of an answer that is not the JSON which the protocol describes.
var ErrGarbled = NewError(Outage, "the answer is incomplete, or is not what the protocol describes")
