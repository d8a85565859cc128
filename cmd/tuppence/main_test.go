package main

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tuppence/internal/testing/fakes/testdb"
)

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"tuppence": main}) }

// TestCommandLine runs the program as an operator would. $POSTGRES is an empty database, where [postgres] holds.
func TestCommandLine(t *testing.T) {
	postgres := os.Getenv("TUPPENCE_TEST_POSTGRES") != ""
	testscript.Run(t, testscript.Params{
		Dir: "testdata", RequireExplicitExec: true,
		Condition: func(name string) (bool, error) { return name == "postgres" && postgres, nil },
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_DATA_HOME", env.WorkDir+"/data")
			env.Setenv("TUPPENCE_FX_ECB_URL", "off")
			env.Setenv("TUPPENCE_FX_WIDE_URL", "off")
			if postgres {
				env.Setenv("POSTGRES", testdb.PostgresURL(env.T().(testing.TB)))
			}
			return nil
		},
	})
}
