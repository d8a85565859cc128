package bot_test

import (
	"testing"

	"tuppence/internal/testing/transcript"
)

func TestTranscripts(t *testing.T) { transcript.Run(t, "testdata") }
