package query

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/nave-fleet/nave/pkg/hub/source"
)

// mapCharts returns charts with their secret values replaced, and what identifies the credential that fetched them.
func mapCharts(charts []source.Chart, replace replacer) (_ []source.Chart, err error) {
	charts = slices.Clone(charts)
	for i := range charts {
		chart := &charts[i]
		if chart.Origin.Request != "" {
			chart.Origin.Request = replace.text("request", chart.Origin.Request)
		}
		chart.Values = slices.Clone(chart.Values)
		for j, values := range chart.Values {
			if chart.Values[j], err = mapValues(values, replace); err != nil {
				return nil, fmt.Errorf("source %s: helm.values[%d]: %w", chart.Source, j, err)
			}
		}
	}
	return charts, nil
}

func mapValues(values source.ChartValues, replace replacer) (_ source.ChartValues, err error) {
	if !replace.covers(values) {
		return values, nil
	}
	if values.JSON != nil {
		if values.JSON, err = replace.file("values", values.JSON); err != nil {
			return values, err
		}
	}
	values.ByName = maps.Clone(values.ByName)
	for name, data := range values.ByName {
		// With the name in it, a mask does not show that two clusters have the same password.
		if values.ByName[name], err = replace.file("values "+name, data); err != nil {
			return values, err
		}
	}
	return values, nil
}

// mapLeaves returns a values file with its strings and numbers replaced, each given and returned as JSON.
// Keys, nulls, booleans and empty strings stay, so that the chart takes the same branches.
func mapLeaves(field string, data json.RawMessage, replace func(field string, leaf json.RawMessage) json.RawMessage) (json.RawMessage, error) {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var decoded any
	if decoder.Decode(&decoded) != nil {
		return nil, errDamaged
	}
	var visit func(field string, value any) any
	visit = func(field string, value any) any {
		switch value := value.(type) {
		case map[string]any:
			for key, child := range value {
				value[key] = visit(field+" "+strconv.Quote(key), child)
			}
		case []any:
			for i, item := range value {
				value[i] = visit(field+" "+strconv.Itoa(i), item)
			}
		case string, json.Number:
			if value != "" {
				leaf, _ := json.Marshal(value) // It was decoded from JSON.
				return replace(field, leaf)
			}
		}
		return value
	}
	return json.Marshal(visit(field, decoded))
}
