package bench

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"
)

// costs gives the median time of several runs, and the memory of the first, which is all that a peer's process can show afresh.
type costs struct {
	timings
	mebibytes float64
}

func (c *costs) add(used cost) {
	c.timings, c.mebibytes = append(c.timings, used.took), cmp.Or(c.mebibytes, used.mebibytes)
}

func (p *peer) run(b *testing.B, work func() error) cost {
	check(b, p.process.forgetPeak())
	return cost{must(timed(work))(b), p.process.mebibytes("VmHWM")}
}

// compare has the peer, if there is one, and each of our databases take turns at a job.
func compare(title string, p *peer, peers func() cost, ours func(engine) cost) {
	var theirs costs
	own := map[engine]*costs{sqlite: {}, postgres: {}}
	for range *roundsFlag {
		if p != nil {
			theirs.add(peers())
		}
		for _, e := range engines() {
			own[e].add(ours(e))
		}
	}
	t := table{{"program", "ms", "peak MiB"}}
	if p != nil {
		t.add(peerName, milliseconds(theirs.median()), figure(theirs.mebibytes))
	}
	for _, e := range engines() {
		t.add(string(e), against(own[e].median(), theirs.median()), figure(own[e].mebibytes))
	}
	t.print(title)
}

// lineCount counts the lines that are written to it.
type lineCount int

func (n *lineCount) Write(text []byte) (int, error) {
	*n += lineCount(bytes.Count(text, []byte("\n")))
	return len(text), nil
}

func (n lineCount) atLeast(want int) error {
	if int(n) < want {
		return fmt.Errorf("%d lines came out, of %d", n, want)
	}
	return nil
}

// BenchmarkImport reads 10,000 CSV rows into empty books.
func BenchmarkImport(b *testing.B) {
	once(b, "all", func(b *testing.B) {
		built, p, rows := build(b), peerFor(b, 0), bankRows(10_000)
		file, peersFile := filepath.Join(b.TempDir(), "bank.csv"), peerBankFile(rows)
		check(b, os.WriteFile(file, bankFile(rows), 0o600))
		compare("Import 10,000 CSV rows", p, func() cost {
			user := p.newUser(b)
			return p.run(b, func() error { return user.importFile(peersFile) })
		}, func(e engine) cost {
			ours := built.on(b, e.withEntries(b, 0))
			used := ours.run(io.Discard, "import", file, "--account", "Main", "--yes")
			var lines lineCount
			ours.run(&lines, "export", "--format", "jsonl")
			check(b, lines.atLeast(len(rows)))
			return used
		})
	})
}

// BenchmarkExport writes the middle size of ledger as CSV.
func BenchmarkExport(b *testing.B) {
	once(b, "all", func(b *testing.B) {
		built, middle := build(b), len(sizes(b))/2
		p, n, databases := peerFor(b, middle), sizes(b)[middle], map[engine]string{}
		if p != nil {
			p = p.seeded(b, n)
		}
		for _, e := range engines() {
			databases[e] = e.withEntries(b, n)
		}
		compare(fmt.Sprintf("Export %s rows", sizeName(n)), p, func() cost {
			return p.run(b, func() error {
				file, err := p.send(http.MethodGet, "v1/data/export.csv", "", nil)
				return cmp.Or(err, lineCount(bytes.Count(file, []byte("\n"))).atLeast(n))
			})
		}, func(e engine) cost {
			var lines lineCount
			used := built.on(b, databases[e]).run(&lines, "export", "--format", "csv")
			check(b, lines.atLeast(n))
			return used
		})
	})
}

// BenchmarkUpkeep runs check, backup and restore once at each size.
func BenchmarkUpkeep(b *testing.B) {
	built := build(b)
	t := table{{"database", "entries", "`check`", "`backup`", "`restore`"}}
	for _, e := range engines() {
		for _, n := range sizes(b) {
			once(b, fmt.Sprint(e, "/", n), func(b *testing.B) {
				ours, file := built.on(b, e.withEntries(b, n)), filepath.Join(b.TempDir(), "backup")
				cells := []string{string(e), sizeName(n)}
				for _, used := range []cost{
					ours.run(io.Discard, "check"), ours.run(io.Discard, "backup", file), ours.on(b, e.empty(b)).run(io.Discard, "restore", file),
				} {
					cells = append(cells, fmt.Sprintf("%s s, %.0f MiB", figure(used.took.Seconds()), used.mebibytes))
				}
				t.add(cells...)
			})
		}
	}
	t.print("Time and peak memory")
}
