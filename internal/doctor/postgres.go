package doctor

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// postgresCanServe reports what lets a connection work and yet stops serve. If
// it cannot connect it finds nothing, and leaves that fault to the main check.
func (e *checker) postgresCanServe(url string) bool {
	ctx, cancel := context.WithTimeout(e.ctx, serviceTimeout)
	defer cancel()
	first, err := inspectSession(ctx, url)
	if err != nil {
		return true
	}
	defer first.conn.Close(ctx)
	if !first.mayCreate {
		e.fault("database", "this PostgreSQL user may not create tables, which setting up and upgrading need",
			"As an administrator, run ALTER DATABASE name OWNER TO user, or GRANT CREATE ON SCHEMA public TO user.")
		return false
	}
	second, err := inspectSession(ctx, url)
	if err != nil {
		return true
	}
	defer second.conn.Close(ctx)
	// Two open connections can share a server process only through such a pooler.
	if first.serverProcess == second.serverProcess {
		e.fault("database", "database.url leads to a pooler in transaction mode",
			"Connect to PostgreSQL directly, or set the pooler to session mode.")
		return false
	}
	return true
}

type postgresSession struct {
	conn          *pgx.Conn
	serverProcess int
	mayCreate     bool
}

// inspectSession leaves its connection open.
func inspectSession(ctx context.Context, url string) (postgresSession, error) {
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return postgresSession{}, fmt.Errorf("connect: %w", err)
	}
	session := postgresSession{conn: conn}
	// The simple protocol prepares no statement, so it works through any pooler.
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid(), coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)`,
		pgx.QueryExecModeSimpleProtocol).Scan(&session.serverProcess, &session.mayCreate)
	if err != nil {
		conn.Close(ctx)
		return postgresSession{}, fmt.Errorf("inspect the session: %w", err)
	}
	return session, nil
}
