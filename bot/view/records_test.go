package view_test

import (
	"reflect"
	"testing"

	"tuppence/bot/view"
	"tuppence/models"
)

// Each list of changes gets one new record in turn, so a type that is added later is tested too.
func TestACardShowsEveryTypeOfRecord(t *testing.T) {
	house := models.NoHousehold()
	house.Currency, house.Locale = "EUR", "en-GB"
	tested := 0
	for field := range reflect.TypeFor[models.Changes]().Fields() {
		if field.Type.Kind() != reflect.Slice || field.Type.Elem().Kind() != reflect.Struct || field.Name == "Settings" {
			continue
		}
		after, ok := field.Type.Elem().FieldByName("After")
		if !ok || !after.Type.Implements(reflect.TypeFor[models.AnyRecord]()) {
			continue
		}
		var changes models.Changes
		list := reflect.MakeSlice(field.Type, 1, 1)
		list.Index(0).FieldByName("After").Set(reflect.New(after.Type.Elem()))
		reflect.ValueOf(&changes).Elem().FieldByIndex(field.Index).Set(list)
		if len(view.New(house, "2026-04-10").Records(&changes)) == 0 {
			t.Errorf("a card says nothing of a change to %s", field.Name)
		}
		tested++
	}
	if tested != len(models.RecordTypes) {
		t.Errorf("tested %d types of %d", tested, len(models.RecordTypes))
	}
}
