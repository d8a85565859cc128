//go:build linux

package crash

import (
	"flag"
	"io"
	"net"
	"net/url"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sys/unix"

	"tuppence/internal/testing/fakes/testdb"
)

const takeoverWithin = 10 * time.Second

var slow = flag.Bool("slow", false, "run the tests that wait out real timeouts")

// twoServers starts a leader, and then a second server that waits.
func twoServers(t *testing.T, database string) (r *rig, leader *server) {
	r = newRig(t, database, "telegram")
	leader = r.serve()
	r.found()
	r.serve()
	r.await("the second server", func() bool { return strings.Count(r.log.String(), "msg=serving") == 2 })
	r.buy(30)
	r.settle()
	if log := r.log.String(); strings.Count(log, "msg=leading") != 1 || strings.Contains(log, "another program") || r.repeats() > 0 {
		t.Fatal("both servers are at work")
	}
	return r, leader
}

func (r *rig) awaitTakeover() {
	r.buy(10)
	took := r.settle()
	r.t.Logf("all was answered %v after the leader was lost", took)
	if took > takeoverWithin {
		r.t.Errorf("that is over %v", takeoverWithin)
	}
}

func TestASecondServerTakesOverFromAKilledOne(t *testing.T) {
	t.Parallel()
	r, leader := twoServers(t, testdb.URL(t))
	r.buy(30)
	time.Sleep(20 * time.Millisecond)
	leader.kill()
	r.awaitTakeover()
	r.verify()
}

// A frozen process closes no connection, like one whose machine has lost its power or its network.
func TestASecondServerTakesOverFromOneFrozenInATransaction(t *testing.T) {
	if !*slow {
		t.Skip("skipped: it takes ten seconds; use -slow")
	}
	t.Parallel()
	database := testdb.PostgresURL(t)
	r, leader := twoServers(t, database)
	conn, err := pgx.Connect(t.Context(), database)
	must(t, err)
	defer conn.Close(t.Context())

	// The leader is stopped with one transaction that holds the household's lock, and more that wait for it.
	_, err = conn.Exec(t.Context(), `BEGIN; LOCK TABLE tokens IN SHARE MODE`)
	must(t, err)
	r.buy(3)
	r.await("the leader's transactions", func() (waiting bool) {
		err := conn.QueryRow(t.Context(), `SELECT count(*) >= 3 FROM pg_locks
			WHERE NOT granted AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`).Scan(&waiting)
		return waiting && err == nil
	})
	leader.signal(syscall.SIGSTOP)
	must(t, unix.Waitid(unix.P_PID, leader.process.Pid, &unix.Siginfo{}, unix.WSTOPPED|unix.WNOWAIT, nil))
	_, err = conn.Exec(t.Context(), `COMMIT`)
	must(t, err)
	r.awaitTakeover()

	leader.signal(syscall.SIGCONT)
	r.buy(10)
	r.await("the old leader to stand down", func() bool { return strings.Contains(r.log.String(), "lost the lead") })
	r.verify()
	leader.terminate()
}

// cable carries connections to the test's database until it is cut.
type cable struct {
	mu    sync.Mutex
	isCut bool
	open  []net.Conn
}

func newCable(t *testing.T, database string) (c *cable, through string) {
	address, err := url.Parse(database)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	c, target := &cable{}, address.Host
	t.Cleanup(func() { listener.Close(); c.cut(true) })
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			c.join(near, target)
		}
	}()
	address.Host = listener.Addr().String()
	return c, address.String()
}

func (c *cable) join(near net.Conn, target string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.isCut {
		near.Close()
		return
	}
	far, err := net.Dial("tcp", target)
	if err != nil {
		near.Close()
		return
	}
	c.open = append(c.open, near, far)
	for from, to := range map[net.Conn]net.Conn{near: far, far: near} {
		go func() {
			_, _ = io.Copy(to, from) // However it ends, the other side is told.
			to.Close()
		}()
	}
}

func (c *cable) cut(isCut bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.open {
		conn.Close()
	}
	c.open, c.isCut = nil, isCut
}

func TestALostDatabaseConnection(t *testing.T) {
	t.Parallel()
	cable, database := newCable(t, testdb.PostgresURL(t))
	r, address := newRig(t, database, "telegram"), freeAddress(t)
	s := r.serve("HTTP_LISTEN=" + address)
	r.found()
	r.outage(address, func() { cable.cut(true) }, func() { cable.cut(false) })
	s.mustRun()
}
