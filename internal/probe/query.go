package probe

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/nave-fleet/nave/internal/integration"
	"github.com/nave-fleet/nave/internal/outbound"
)

// queryTimeout is below integration.Timeout, so that a server stops working on a query before its caller has left.
const queryTimeout = "25s"

// answer is the body of Prometheus's API. That project's client hides the status code, quotes the body in its errors,
// and reads a series without a value as 0.
type answer struct {
	Status string
	Data   struct {
		ResultType string
		Result     json.RawMessage
	}
	Error    string
	Warnings []string
	// IsPartial is how VictoriaMetrics warns.
	IsPartial bool
}

// Query sends an instant query, which the server evaluates at its own present time.
func Query(ctx context.Context, client *integration.Client, query string) Sample {
	response, err := client.Send(ctx, integration.Request{
		Path:   "api/v1/query",
		Header: http.Header{"Content-Type": {"application/x-www-form-urlencoded"}},
		Body:   []byte(url.Values{"query": {query}, "timeout": {queryTimeout}}.Encode()),
	})
	if errors.Is(err, integration.ErrTooLarge) {
		return badQuery(fmt.Sprintf("the query's result is larger than %d MiB: aggregate it, as with max()", integration.MaxResponseBytes>>20))
	}
	if err != nil {
		return Sample{unusable: ServiceFault(err)}
	}
	var body answer
	isJSON := json.Unmarshal(response.Body, &body) == nil
	switch status := response.Status; {
	case status == http.StatusBadRequest || status == http.StatusUnprocessableEntity:
		return badQuery(fmt.Sprintf("Prometheus rejects the query with %s: %s", outbound.Status(status), describeRejection(body.Error)))
	case status == http.StatusServiceUnavailable && strings.Contains(body.Error, "query timed out"):
		return badQuery("the query takes Prometheus too long: select fewer series, or a shorter range")
	case !response.IsSuccess() && status != http.StatusNotFound:
		return Sample{unusable: unusableStatus(client, response)}
	case status != http.StatusOK || !isJSON || body.Status != "success":
		return notPrometheus(client, status)
	}
	if warning := describeWarnings(&body); warning != "" {
		return badQuery(warning)
	}
	sample, isValid := readResult(body.Data.ResultType, body.Data.Result)
	if !isValid {
		return notPrometheus(client, response.Status)
	}
	return sample
}

func badQuery(message string) Sample {
	return Sample{unusable: Attempt{Outcome: Unavailable, Message: message}}
}

func notPrometheus(client *integration.Client, status int) Sample {
	failure := client.StatusError(status)
	failure.Cause += ", and not as Prometheus does; url must be its base, without /api/v1"
	return Sample{unusable: ServiceFault(failure)}
}

var parseError = regexp.MustCompile(`\b([0-9]{1,5}):([0-9]{1,5}): parse error`)

// rejections has our words for those of Prometheus, whose messages can quote any series.
var rejections = []struct{ theirs, ours string }{
	{"unknown function", "it calls an unknown function"},
	{"expected type range vector", "a function needs a range, such as [5m]"},
	{"expected type instant vector", "a function got a range or a number where it needs series"},
	{"error parsing regexp", "a regular expression is invalid"},
	{"many-to-many matching", "several series on one side of an operator have the same matching labels"},
	{"multiple matches for labels", "an operator matches several series, which needs group_left or group_right"},
	{"same labelset", "its result has several series with the same labels"},
	{"too many samples", "it loads too many samples"},
}

func describeRejection(message string) string {
	var causes []string
	if at := parseError.FindStringSubmatch(message); at != nil {
		causes = append(causes, fmt.Sprintf("a parse error at line %s, column %s", at[1], at[2]))
	}
	for _, known := range rejections {
		if strings.Contains(message, known.theirs) {
			causes = append(causes, known.ours)
			break
		}
	}
	if len(causes) == 0 {
		return "run it there to see why"
	}
	return strings.Join(causes, ": ")
}

// describeWarnings says why a result may lack series, or returns "". Such a result proves neither a success nor a failure.
func describeWarnings(body *answer) string {
	const partial = "the query's result is partial or has warnings, as when one of Thanos's stores is down: run it there to see them"
	if body.IsPartial {
		return partial
	}
	for _, warning := range body.Warnings {
		// Some versions of Prometheus list mere hints here, such as that a counter's name does not end in _total.
		if !strings.HasPrefix(warning, "PromQL info:") {
			return partial
		}
	}
	return ""
}

// point is a time and a value.
type point [2]any

func (p point) value() (value float64, isValid bool) {
	text, _ := p[1].(string)
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil
}

func readResult(resultType string, result json.RawMessage) (sample Sample, isValid bool) {
	switch resultType {
	case "matrix":
		return badQuery("the query returns a range of values: reduce it to one, as with rate() or max_over_time()"), true
	case "string":
		return badQuery("the query returns a string, and the check needs a number"), true
	case "scalar":
		var scalar point
		err := json.Unmarshal(result, &scalar)
		value, isValid := scalar.value()
		sample.add(series{value: value})
		return sample, isValid && err == nil
	case "vector":
		return readVector(result)
	}
	return Sample{}, false
}

func readVector(result json.RawMessage) (sample Sample, isValid bool) {
	var vector []struct {
		Metric    map[string]string
		Value     point
		Histogram *point
	}
	if json.Unmarshal(result, &vector) != nil {
		return Sample{}, false
	}
	for _, element := range vector {
		if element.Histogram != nil {
			return badQuery("the query returns a native histogram: reduce it to a number, as with histogram_quantile()"), true
		}
		value, isValid := element.Value.value()
		if !isValid {
			return Sample{}, false
		}
		sample.add(series{labels: formatLabels(element.Metric), value: value})
	}
	return sample, true
}
