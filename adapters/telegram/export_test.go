package telegram

import (
	"context"
	"net"
	"net/http"
)

// DialWith replaces the network, before the first call.
func (a *Adapter) DialWith(dial func(ctx context.Context, network, address string) (net.Conn, error)) {
	transport := a.client.Transport.(*http.Transport)
	transport.DialContext, transport.Proxy = dial, nil
}
