site_name: Docs with a puzzle
site_url: !ENV [SITE_URL, "https://example.org/"]
theme:
  name: material
  font: false
  features:
    - navigation.instant
extra_javascript:
  - puzzle-lab.js
