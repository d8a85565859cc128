package ops

import (
	"context"
	"io"

	"tuppence/adapters/mcp"
	"tuppence/internal/app"
	"tuppence/models"
)

// MCP serves one household's books to the assistant that has started this program.
func MCP(ctx context.Context, a *app.App, id models.HouseholdID, in io.ReadCloser, out io.WriteCloser) error {
	house, err := Household(a, a.DB.Read(ctx), id)
	if err != nil {
		return err
	}
	return mcp.New(a.Bot.Services, app.Version).ServeStreams(ctx, house.ID, in, out)
}
