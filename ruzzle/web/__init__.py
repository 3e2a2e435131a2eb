"""The pages behind `ruzzle web`. The library solves, checks and scores; the pages only draw.

Each page is a module in pages/, a template in templates/ and an ES module in static/.
"""
