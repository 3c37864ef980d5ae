{{- $text := "text" }}
{{- range until 1000 }}
{{- $text = print $text $text }}
{{- end }}
