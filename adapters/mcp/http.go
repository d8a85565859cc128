package mcp

import (
	"context"
	"net/http"
	"net/netip"
	"net/url"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tuppence/adapters/internal/bearer"
	"tuppence/bot/remote"
)

// Route is where the handler belongs.
const Route = "/mcp"

// maxRequestBytes has room for one call's arguments, however they are escaped.
const maxRequestBytes = 128 << 10

// Handler serves the holders of MCP keys. Every request carries its key, so it keeps no sessions.
func (s *Server) Handler() http.Handler {
	serverFor := func(r *http.Request) *sdk.Server {
		caller := bearer.Caller(r.Context())
		return s.sdkServer(func(context.Context) (*remote.Caller, error) { return caller, nil })
	}
	// The SDK's check of Host would refuse a reverse proxy on this machine. The key and the check of Origin do its job.
	options := &sdk.StreamableHTTPOptions{Stateless: true, JSONResponse: true, DisableLocalhostProtection: true}
	protocol := sdk.NewStreamableHTTPHandler(serverFor, options)
	return bearer.Require(s.door, maxRequestBytes, s.services.Log, refuseForeignOrigin(protocol))
}

func refuseForeignOrigin(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		origin := r.Header.Get("Origin")
		if origin != "" && !isOwnOrigin(origin, r.Host) {
			bearer.Caller(r.Context()).Refuse(r.Context(), "foreign_origin")
			http.Error(w, "Web pages may not call this server.", http.StatusForbidden)
			return
		}
		next.ServeHTTP(w, r)
	})
}

// isOwnOrigin trusts no name but localhost, since a page can point its own name at this server.
func isOwnOrigin(origin, host string) bool {
	page, err := url.Parse(origin)
	if err != nil || page.Host != host {
		return false
	}
	address, err := netip.ParseAddr(page.Hostname())
	return page.Hostname() == "localhost" || err == nil && address.IsLoopback()
}
