package mcp

import (
	"context"
	"fmt"
	"io"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"tuppence/bot/remote"
	"tuppence/models"
)

// ServeStreams answers the one client that has started this program, as a household's first owner, until its input ends.
func (s *Server) ServeStreams(ctx context.Context, household models.HouseholdID, in io.ReadCloser, out io.WriteCloser) error {
	server := s.sdkServer(func(ctx context.Context) (*remote.Caller, error) {
		return s.door.Operator(ctx, household, "tuppence mcp")
	})
	err := server.Run(ctx, &sdk.IOTransport{Reader: in, Writer: out})
	if err != nil && ctx.Err() == nil {
		return fmt.Errorf("serve MCP: %w", err)
	}
	return nil
}
