package helm

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"
	"helm.sh/helm/v4/pkg/chart/common"
)

var sprigFunctions = sprig.TxtFuncMap()

// templateFunctions replace those of Helm's whose results depend on more than their arguments.
// Helm's own getHostByName resolves nothing, since the engine's EnableDNS is not set.
func templateFunctions(in input, out *output) template.FuncMap {
	functions := template.FuncMap{
		beginFunction: out.begin,
		"lookup":      out.lookups.lookup,
		"keys":        sortedKeys,
		"values":      sortedValues,
	}
	for name := range generators {
		functions[name] = generatingFunction(name, in.supply, out)
	}
	now, _ := functions["now"].(func() (time.Time, error))
	addDateFunctions(functions, now)
	for _, name := range []string{"set", "unset", "merge", "mergeOverwrite", "mustMerge", "mustMergeOverwrite"} {
		functions[name] = preceded(sprigFunctions[name], out.shareCalls)
	}
	if in.ignoresFail {
		addLenientChecks(functions, func() bool { return out.template == in.failsIn })
	}
	return functions
}

// beginFunction is called first by every template, because Helm's engine does not tell which one it runs.
const beginFunction = "_begin"

func beginAction(name string) string { return fmt.Sprintf("{{%s %q $}}", beginFunction, name) }

// begin notes the template, unless another has only included it.
func (o *output) begin(name string, scope any) string {
	top, _ := scope.(common.Values)
	current, _ := top["Template"].(common.Values)
	if path, _ := current["Name"].(string); strings.HasSuffix(path, "/"+name) {
		o.template = path
		o.running.Store(&path)
	}
	return ""
}

// preceded returns a function like the given one that first calls before.
func preceded(function any, before func()) any {
	original := reflect.ValueOf(function)
	return reflect.MakeFunc(original.Type(), func(args []reflect.Value) []reflect.Value {
		before()
		if original.Type().IsVariadic() {
			return original.CallSlice(args)
		}
		return original.Call(args)
	}).Interface()
}

// addLenientChecks replaces fail and required with functions that fail only when isStrict says so.
func addLenientChecks(functions template.FuncMap, isStrict func() bool) {
	fail := func(message string) (string, error) {
		if !isStrict() {
			return "", nil
		}
		// Helm's engine reports what is between these marks, as it does for its own fail.
		return "", fmt.Errorf("HELM_ERR_START%sHELM_ERR_END", message)
	}
	functions["fail"] = fail
	functions["required"] = func(message string, value any) (any, error) {
		if value == nil || value == "" {
			return fail(message)
		}
		return value, nil
	}
}

// sortedKeys replaces Sprig's keys, whose order is that of a Go map.
func sortedKeys(dicts ...map[string]any) []string {
	keys := []string{}
	for _, dict := range dicts {
		keys = append(keys, slices.Sorted(maps.Keys(dict))...)
	}
	return keys
}

func sortedValues(dict map[string]any) []any {
	values := []any{}
	for _, key := range sortedKeys(dict) {
		values = append(values, dict[key])
	}
	return values
}

// addDateFunctions replaces those of Sprig's that read the clock or the local time zone.
func addDateFunctions(functions template.FuncMap, now func() (time.Time, error)) {
	format, _ := sprigFunctions["dateInZone"].(func(string, any, string) string)
	inZone := func(layout string, date any, zone string) (string, error) {
		moment, err := timeOrNow(date, now)
		return format(layout, moment, strings.Replace(zone, "Local", "UTC", 1)), err
	}
	functions["dateInZone"] = inZone
	functions["date_in_zone"] = inZone
	functions["date"] = func(layout string, date any) (string, error) { return inZone(layout, date, "UTC") }
	functions["htmlDate"] = func(date any) (string, error) { return inZone(time.DateOnly, date, "UTC") }
	functions["htmlDateInZone"] = func(date any, zone string) (string, error) { return inZone(time.DateOnly, date, zone) }
	functions["mustToDate"] = time.Parse
	functions["toDate"] = func(layout, text string) time.Time {
		moment, _ := time.Parse(layout, text)
		return moment
	}
	functions["ago"] = func(date any) (string, error) {
		current, err := now()
		moment, _ := timeOrNow(date, func() (time.Time, error) { return current, nil })
		return current.Sub(moment).Round(time.Second).String(), err
	}
	round, _ := sprigFunctions["durationRound"].(func(any) string)
	functions["durationRound"] = func(duration any) (string, error) {
		moment, isTime := duration.(time.Time)
		if !isTime {
			return round(duration), nil
		}
		current, err := now()
		return round(int64(current.Sub(moment))), err
	}
}

// timeOrNow reads a date as Sprig does, to which anything of another type is the present.
func timeOrNow(date any, now func() (time.Time, error)) (time.Time, error) {
	switch date := date.(type) {
	case time.Time:
		return date, nil
	case *time.Time:
		return *date, nil
	case int, int32, int64:
		return time.Unix(reflect.ValueOf(date).Int(), 0), nil
	}
	return now()
}
