package child_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"tuppence/bank"
	"tuppence/bank/child"
	"tuppence/bank/formats"
	"tuppence/models"
)

func TestTheChildGivesWhatTheReaderGives(t *testing.T) {
	for _, file := range []string{
		"Date,Payee,Amount,Balance\n2026-03-02,Lidl,-9.00,91.00\n2026-03-03,Rail,-1.00,90.00\n",
		"Date,Payee,Amount\n01/04/2026,Lidl,-9.00\n",
		"Date,Payee,Amount\n2026-02-27,Lidl,-9.00\n2026-02-30,Lidl,-9.00\n",
		"",
	} {
		want, wantErr := formats.Read(strings.NewReader(file), int64(len(file)), bank.Options{})
		got, err := child.Read(t.Context(), strings.NewReader(file), int64(len(file)), bank.Options{}, child.ChatLimits)
		if !reflect.DeepEqual(err, wantErr) || want != nil && !reflect.DeepEqual(got.Lines, want.Lines) {
			t.Errorf("%q gave %+v, %v; want %+v, %v", file, got, err, want, wantErr)
		}
	}
}

func workbook(t *testing.T, texts, styles, rows string) string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for name, content := range map[string]string{
		"xl/workbook.xml":            `<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="a.xml"/></Relationships>`,
		"xl/sharedStrings.xml":       "<sst>" + texts + "</sst>",
		"xl/styles.xml":              "<styleSheet><cellXfs>" + styles + "</cellXfs></styleSheet>",
		"xl/a.xml":                   "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
	} {
		part, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = part.Write([]byte(content))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestAFileThatTakesTooMuchIsRefusedAndLeavesNothing(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	limits := child.Limits{MemoryBytes: 96 << 20, Time: 7 * time.Second}
	for want, file := range map[models.Reason]string{
		bank.TooMuchMemory: workbook(t, "<si><t>"+strings.Repeat("a", 32000)+"</t></si>", "", strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 9000)),
		bank.TooManyStyles: workbook(t, "", strings.Repeat("<xf/>", 200_000), ""),
	} {
		_, err := child.Read(t.Context(), strings.NewReader(file), int64(len(file)), bank.Options{}, limits)
		if refusal, ok := errors.AsType[*models.Refusal](err); !ok || refusal.Reason != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("left behind: %v", left)
	}
}
