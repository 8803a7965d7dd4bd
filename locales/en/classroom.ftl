assignment-set-for-html = <bdi>{ $audience }</bdi> · set { $date }
