app_dep = []
