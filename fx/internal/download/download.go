// Package download fetches a rate source's file, within bounds of time and size.
// Its errors never hold the URL, which may carry a password.
package download

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"sync"
	"time"
)

var (
	// ErrAbsent means that the server is up, but does not have or give the file.
	ErrAbsent = errors.New("no such file")
	// ErrTooLarge means that a file is far larger than its source ever makes it.
	ErrTooLarge = errors.New("the file is too large")
)

var client = sync.OnceValue(func() *http.Client {
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.TLSHandshakeTimeout = 5 * time.Second
	transport.ResponseHeaderTimeout = 5 * time.Second
	return &http.Client{Transport: transport, Timeout: time.Minute}
})

// Get reads a URL's whole body.
func Get(ctx context.Context, address string, maxBytes int) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errors.New("not a valid URL")
	}
	request.Header.Set("User-Agent", "Tuppence")
	response, err := client().Do(request)
	if failed, ok := errors.AsType[*url.Error](err); ok {
		err = failed.Err
	}
	if err != nil {
		return nil, fmt.Errorf("send the request: %w", err)
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return readAll(response.Body, maxBytes)
	case http.StatusNotFound, http.StatusGone, http.StatusForbidden: // Object stores say 403 for a missing file.
		return nil, fmt.Errorf("HTTP %d: %w", response.StatusCode, ErrAbsent)
	}
	return nil, fmt.Errorf("HTTP %d", response.StatusCode)
}

// readAll refuses more than maxBytes, rather than give half a file.
func readAll(r io.Reader, maxBytes int) ([]byte, error) {
	body, err := io.ReadAll(io.LimitReader(r, int64(maxBytes)+1))
	if len(body) > maxBytes {
		return nil, ErrTooLarge
	}
	if err != nil {
		return nil, fmt.Errorf("read the response: %w", err)
	}
	return body, nil
}
