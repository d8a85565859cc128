package models

import (
	"reflect"
	"slices"
	"testing"
)

func TestEveryRecordTypeIsListed(t *testing.T) {
	var house Household
	var listed []reflect.Type
	for _, recordType := range RecordTypes {
		_ = recordType.Load(&house, func(into any) error {
			listed = append(listed, reflect.TypeOf(into).Elem().Elem())
			return nil
		})
	}
	wantListed := func(where string, record reflect.Type) {
		isRecord := reflect.PointerTo(record).Implements(reflect.TypeFor[AnyRecord]())
		// The settings are the household's own row, and not a list.
		if isRecord && record != reflect.TypeFor[Settings]() && !slices.Contains(listed, record) {
			t.Errorf("%s holds %s, and RecordTypes does not list it", where, record)
		}
	}
	for field := range reflect.TypeFor[Household]().Fields() {
		if field.Type.Kind() == reflect.Slice {
			wantListed("Household", field.Type.Elem())
		}
	}
	for field := range reflect.TypeFor[Changes]().Fields() {
		if field.Type.Kind() != reflect.Slice || field.Type.Elem().Kind() != reflect.Struct {
			continue
		}
		if after, ok := field.Type.Elem().FieldByName("After"); ok {
			wantListed("Changes", after.Type.Elem())
		}
	}
}
